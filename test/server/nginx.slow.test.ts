import { Api, watch } from "../support/api";
import { codeBlocks } from "../support/docs";
import { httpWith } from "../support/embedded";
import { eventually } from "../support/helpers";
import { startNginx } from "../support/nginx";
import { launch, type Server } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { rawSocket } from "../support/transports";

const { server: local, api } = sharedServer();

const proxyWith = ({ port }: Server, directives: string) =>
  startNginx(
    (listen) => `server { listen ${listen}; location / { proxy_pass http://127.0.0.1:${port}; ${directives} } }`,
  );

/** The manual's configuration, without its TLS. */
const documentedProxy = ({ port }: Server) =>
  startNginx((listen) =>
    codeBlocks("docs/deployment.md", "nginx")[0]
      .replace("443 ssl", listen)
      .replace(/^ *ssl_.*/gm, "")
      .replace(":4000", `:${port}`),
  );

test.each([
  ["", "--public-url"],
  ["proxy_http_version 1.1; proxy_set_header Host puzzles.example;", "--public-url"],
  ["proxy_http_version 1.1; proxy_set_header X-Real-IP $remote_addr;", "--trust-proxy"],
  ["proxy_http_version 1.1; proxy_set_header X-Forwarded-Proto $scheme;", "--trust-proxy"],
])("behind a proxy_pass with %j, a local server lists and deletes nothing, and names %s", async (directives, flag) => {
  const sessionId = await api.create();
  const stranger = Api.of(await proxyWith(local, directives));
  const refusal = { code: "FORBIDDEN", message: expect.stringContaining(flag) };
  expect(await stranger.refused("sessions")).toMatchObject(refusal);
  expect(await stranger.refused("deleteSession", { sessionId })).toMatchObject(refusal);
  expect(await api.read(sessionId, "id")).toEqual({ id: sessionId });
});

test("a local server refuses a socket that comes through a proxy", async () => {
  await expect(rawSocket((await documentedProxy(local)).url)).rejects.toThrow("403");
});

test.each([
  [["--trust-proxy"], 0],
  [["--public-url", "https://puzzles.example"], 1],
])(
  "behind the documented proxy, a server with %j serves its page's calls, and warns %d times",
  async (flags, count) => {
    const server = await launch({ flags });
    const proxy = await documentedProxy(server);
    const token = await Api.of(proxy).newToken();
    const player = httpWith(proxy, { origin: proxy.origin, authorization: token });
    const sessionId = await player.create();
    const seen = watch(proxy.url, sessionId, { afterVersion: 1 });
    await player.call("pickMove", { sessionId, column: 1 });
    await eventually(() => expect(seen.changes).toEqual([{ event: { version: 2 } }]));
    expect(server.output().match(/"level":40.*/g) ?? []).toEqual(
      Array(count).fill(expect.stringContaining("--trust-proxy")),
    );
  },
);
