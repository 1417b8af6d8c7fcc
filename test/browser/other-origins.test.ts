import { embed } from "../support/embedded";
import { excuseConsoleErrors, visit } from "./browser";

/** Runs in the page. Gives the viewer over each transport, with the browser's cookies. */
async function askWho(url: string) {
  const payload = { query: "{ viewer { name } }" };
  const nameIn = ({ data }) => data.viewer?.name ?? "a guest";
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(payload) };
  const overHttp = fetch(url, { ...request, credentials: "include" }).then((response) => response.json());
  const overSocket = new Promise((resolve, reject) => {
    const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws");
    socket.onerror = reject;
    socket.onopen = () => socket.send('{"type":"connection_init"}');
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "connection_ack") socket.send(JSON.stringify({ id: "1", type: "subscribe", payload }));
      else resolve(message.payload);
    };
  });
  return Promise.all([overHttp, overSocket].map((reply) => reply.then(nameIn, () => "refused")));
}

test("a page on another origin acts with the user's cookie only if that origin is named", async () => {
  // A browser sends a host's cookies to all its ports, so nothing but the server keeps these two apart.
  const other = await embed(
    {},
    () => (_request, response) => response.setHeader("Set-Cookie", "user=ann").end("Hello"),
  );
  excuseConsoleErrors(/^Asked |CORS|ERR_FAILED|403/);
  const { page } = await visit(other);
  const outcomes = [];
  for (const allowOrigin of [[], ["*"], [other.origin]]) {
    outcomes.push(await page.evaluate(askWho, (await embed({ allowOrigin })).url));
  }
  expect(outcomes).toEqual([
    ["refused", "refused"],
    ["refused", "a guest"],
    ["ANN", "ANN"],
  ]);
});
