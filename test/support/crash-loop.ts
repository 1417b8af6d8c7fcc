import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "./api";
import { eventually, range, times } from "./helpers";
import { resumingWatch } from "./resuming-watch";

const CLIENTS = 16;
const SESSIONS = 8;
const MOVE = "version ... on DollPicked { column }";

/**
 * Clients write with keys, and retry what was unanswered, while `wreak` does its damage.
 * It is given `progress`, which waits until writing is well under way again.
 */
export async function crashLoop(urls: string[], wreak: (progress: () => Promise<unknown>) => Promise<void>) {
  let turn = 0;
  const anyUrl = () => urls[turn++ % urls.length];
  const api = Api.of({ url: urls[0] });
  const ids = await Promise.all(times(SESSIONS, () => api.create()));
  const watches = ids.map((id) => resumingWatch(anyUrl, id, MOVE));
  const acknowledged = ids.map(() => []);
  let unanswered = 0;
  let writing = true;

  async function untilAnswered(args: object) {
    for (let tries = 0; tries < 1_000; tries++) {
      const reply = await Api.of({ url: anyUrl() })
        .attempt("pickMove", args, `event { ${MOVE} }`)
        .catch(() => undefined);
      if (reply && reply.errors?.[0].extensions.code !== "UNAVAILABLE") return reply;
      unanswered++;
      await sleep(100);
    }
  }

  const clients = times(CLIENTS, async (client) => {
    for (let move = client; writing; move++) {
      const reply = await untilAnswered({
        sessionId: ids[client % SESSIONS],
        column: 1 + (move % 5),
        idempotencyKey: randomUUID(),
      });
      expect(reply).toMatchObject({ data: { pickMove: { event: { column: 1 + (move % 5) } } } });
      acknowledged[client % SESSIONS].push(reply.data.pickMove.event);
    }
  });
  const progress = (target = acknowledged.flat().length + 3 * CLIENTS) =>
    eventually(() => expect(acknowledged.flat().length).toBeGreaterThan(target));
  await Promise.all([wreak(progress).finally(() => (writing = false)), ...clients]);

  expect(unanswered).toBeGreaterThan(0);
  for (const [index, id] of ids.entries()) {
    const log = await api.events(id, MOVE);
    expect(log.map(({ version }) => version)).toEqual(range(1, log.length));
    expect(acknowledged[index].sort((a, b) => a.version - b.version)).toEqual(log.slice(1));
    await eventually(() => expect(watches[index].events).toEqual(log));
  }
}
