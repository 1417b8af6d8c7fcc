import { request } from "node:http";
import { Api } from "../support/api";
import { times } from "../support/helpers";
import { launch } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { overSocket, post, rawSocket } from "../support/transports";

const { server } = sharedServer();
const query = "{ __typename }";

/** Unlike fetch, this lets a test set Host. */
function ask(url: string, headers: Record<string, string>) {
  return new Promise<{ status: number; allowed?: string; body: string }>((resolve, reject) => {
    request(url, { method: "POST", headers: { "content-type": "application/json", ...headers } }, async (response) => {
      const body = (await response.toArray()).join("");
      resolve({ status: response.statusCode, allowed: response.headers["access-control-allow-origin"], body });
    })
      .on("error", reject)
      .end(JSON.stringify({ query }));
  });
}

async function expectAllowed(url: string, headers: Record<string, string>) {
  expect(await ask(url, headers)).toMatchObject({ status: 200, allowed: headers.origin });
  await rawSocket(url, { headers });
}

async function expectForbidden(url: string, headers: Record<string, string>, flag: string) {
  expect(await ask(url, headers)).toEqual({ status: 403, body: expect.stringMatching(`${flag}.*FORBIDDEN`) });
  await expect(rawSocket(url, { headers })).rejects.toThrow("403");
}

describe("a local server", () => {
  test.each([{ origin: "http://localhost:5173" }, { origin: "http://[::1]:3000" }, { host: "localhost:4000" }])(
    "takes %j",
    (headers) => expectAllowed(server.url, headers),
  );

  test.each([
    [{ origin: "https://pages.example" }, "--allow-origin"],
    [{ origin: "http://localhost.pages.example" }, "--allow-origin"],
    [{ origin: "null" }, "--allow-origin"],
    [{ host: "rebound.example:4000" }, "--public-url"],
    [{ "x-forwarded-for": "203.0.113.7" }, "--trust-proxy"],
    [{ "x-forwarded-host": "puzzles.example" }, "--trust-proxy"],
    [{ "cf-connecting-ip": "203.0.113.7" }, "--trust-proxy"],
    [{ via: "1.1 Caddy" }, "--trust-proxy"],
    [{ forwarded: "for=203.0.113.7" }, "--trust-proxy"],
  ])("refuses %j, and names %s", (headers, flag) => expectForbidden(server.url, headers, flag));

  test("answers a preflight that asks to send a token", async () => {
    const { headers } = await fetch(server.url, {
      method: "OPTIONS",
      headers: {
        origin: "http://localhost:5173",
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization",
      },
    });
    expect(headers.get("access-control-allow-headers")).toBe("authorization");
  });

  test("with --no-guests needs a token", async () => {
    expect(await Api.of(await launch({ flags: ["--no-guests"] })).refused("sessions")).toMatchObject({
      code: "UNAUTHENTICATED",
    });
  });
});

describe("a public server", () => {
  test("takes its own origin and those it is given, and with --guests lets guests play", async () => {
    const open = await launch({
      flags: [
        "--public-url",
        "https://puzzles.example/",
        "--allow-origin",
        "https://class.example",
        "capacitor://localhost",
        "--guests",
      ],
    });
    await expectAllowed(open.url, { origin: "https://puzzles.example" });
    await expectAllowed(open.url, { origin: "https://class.example" });
    await expectAllowed(open.url, { origin: "https://own.example", host: "own.example" });
    for (const name of ["puzzles.example", "own.example"]) {
      await expectAllowed(open.url, { origin: `wss://${name}`, host: `${name}:443` });
    }
    await expectAllowed(open.url, { origin: "wss://puzzles.example", host: "127.0.0.1:4000" });
    await expectAllowed(open.url, { origin: "capacitor://localhost" });
    for (const origin of [
      "wss://other.example",
      "wss://own.example:8443",
      "ws://own.example",
      "capacitor://other",
      "null",
    ]) {
      await expectForbidden(open.url, { origin, host: "own.example:443" }, "--allow-origin");
    }
    await expectForbidden(open.url, { origin: "http://localhost:5173" }, "--allow-origin");
    await Api.of(open).create();
  });

  test("limits an address over both transports together, whatever it claims to be", async () => {
    const { url } = await launch({ flags: ["--public-url", "https://puzzles.example", "--rate-limit", "5"] });
    const send = overSocket(url);
    expect(await Promise.all(times(2, () => send(query)))).toEqual(times(2, () => ({ data: { __typename: "Query" } })));
    const statuses = [];
    for (const last of [1, 2, 3])
      statuses.push((await post(url, { query }, { "x-forwarded-for": `203.0.113.${last}` })).status);

    expect(statuses).toEqual([200, 200, 429]);
    expect((await send(query)).errors[0].extensions).toEqual({ code: "RATE_LIMITED", retryAfter: expect.any(Number) });
    expect(Number((await post(url, { query })).headers.get("retry-after"))).toBeGreaterThan(0);
    await expect(rawSocket(url)).rejects.toThrow("429");
  });

  test("behind a proxy limits the address that the proxy saw, and an IPv6 network as one", async () => {
    const { url } = await launch({ flags: ["--trust-proxy", "--rate-limit", "1"] });
    const statuses = [];
    for (const chain of [
      "203.0.113.1",
      "203.0.113.2",
      "198.51.100.9, 203.0.113.1",
      "2001:db8::1",
      "2001:db8::2",
      "203.0.113.2:50123",
      "[2001:db8::3]:50124",
    ]) {
      statuses.push((await post(url, { query }, { "x-forwarded-for": chain })).status);
    }
    expect(statuses).toEqual([200, 200, 429, 200, 429, 429, 429]);
  });
});
