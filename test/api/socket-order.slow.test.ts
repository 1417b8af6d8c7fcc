import fc from "fast-check";
import { eventually } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { rawSocket } from "../support/transports";

const { server, api } = sharedServer();

interface Sent {
  columns: number[];
  inFragment?: boolean;
  padding?: number;
  byPlay?: boolean;
}

async function playedAfter(sent: Sent[]) {
  const id = await api.create();
  const { socket, messages, subscribe } = await rawSocket(server.url);
  sent.forEach(({ columns, inFragment, padding = 0, byPlay }, index) => {
    const fields = columns.map((column, n) =>
      byPlay
        ? `f${n}: play(sessionId: "${id}", moves: "${column}") { __typename }`
        : `f${n}: pickMove(sessionId: "${id}", column: ${column}) { __typename }`,
    );
    const selection = inFragment ? `... on Mutation { ${fields} }` : fields;
    subscribe(`${index}`, `mutation { ${selection} } ${" ".repeat(padding)}`);
  });
  await eventually(() => expect(messages).toHaveLength(2 * sent.length));
  socket.terminate();
  return (await api.read(id, "state { playedMoves }")).state.playedMoves.map(Number);
}

test("a mutation's second field is not overtaken by the next message", async () => {
  expect(await playedAfter([{ columns: [1, 2] }, { columns: [3] }])).toEqual([1, 2, 3]);
});

test("one socket's moves apply in the order sent, whatever the shape and size of its messages", async () => {
  const message = fc.record({
    columns: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 3 }),
    inFragment: fc.boolean(),
    padding: fc.constantFrom(0, 0, 20_000, 300_000),
    byPlay: fc.boolean(),
  });
  const inOrder = fc.asyncProperty(fc.array(message, { minLength: 2, maxLength: 6 }), async (sent) => {
    expect(await playedAfter(sent)).toEqual(sent.flatMap(({ columns }) => columns));
  });
  await fc.assert(inOrder, { numRuns: 12 });
});
