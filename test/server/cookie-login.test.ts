import { Api } from "../support/api";
import {
  type App,
  captureLog,
  clientWith,
  embed,
  httpWith,
  socketWith,
  userOf,
  withHeaders,
} from "../support/embedded";
import { eventually } from "../support/helpers";
import { type Json, post, rawSocket } from "../support/transports";

const log = captureLog();
const cookie = "user=ann";
const NAMED = "https://class.example";
/** What the app answers for a cookie, where that is not the user whom it names. */
const answers = new Map<string, () => Json>();

let open: App;
beforeAll(async () => {
  open = await embed({
    allowOrigin: ["*", NAMED],
    authenticate: (token) => (token === "bo" ? { id: "bo", name: "Bo" } : null),
    authenticateRequest: (request) => (answers.get(request.headers.cookie) ?? userOf)(request),
  });
});

const nameOf = async (api: Api) => (await api.call("viewer", {}, "name"))?.name ?? "a guest";

describe.each(withHeaders)("over %s", (_, connect) => {
  test.each<[string, (own: string) => object]>([
    ["a program", () => ({})],
    ["the app's own page", (origin) => ({ origin, "sec-fetch-site": "same-origin" })],
    ["an origin that is named", () => ({ origin: NAMED, "sec-fetch-site": "cross-site" })],
    ["a browser that sends a proxy's password too", () => ({ authorization: "Basic YW5uOnNlY3JldA==" })],
  ])("the cookie counts from %s", async (_, headers) => {
    expect(await nameOf(connect(open, { cookie, ...headers(open.origin) }))).toBe("ANN");
  });

  test.each<[string, (own: string) => object]>([
    ["another site", () => ({ origin: "https://other.example" })],
    ["another port", () => ({ origin: "http://127.0.0.1:1" })],
    ["a sandboxed frame", () => ({ origin: "null" })],
    ["a link on another site", () => ({ referer: "http://other.example/page" })],
    ["what the browser marks as another site", () => ({ "sec-fetch-site": "same-site" })],
    ["the plain side of an HTTPS host", (origin) => ({ origin, "x-forwarded-proto": "https" })],
  ])('the cookie does not count from %s, though "*" lets it call', async (_, headers) => {
    expect(await nameOf(connect(open, { cookie, ...headers(open.origin) }))).toBe("a guest");
  });

  test("a token comes before the cookie, even a wrong one, and both lead to one player", async () => {
    const byToken = connect(open, { cookie, authorization: "Bearer bo" });
    const { id } = await byToken.call("viewer", {}, "id");
    expect(await connect(open, { cookie: "user=bo" }).call("viewer", {}, "id")).toEqual({ id });
    const wrong = connect(open, { cookie, authorization: "Bearer wrong" });
    expect(await wrong.refused("viewer")).toMatchObject({ code: "UNAUTHENTICATED" });
  });

  test("when the app throws, the call is unavailable and the cookie is not logged", async () => {
    answers.set("sid=s3cret", () => Promise.reject(new Error("No session s3cret")));
    log.text = "";
    expect(await connect(open, { cookie: "sid=s3cret" }).refused("viewer")).toMatchObject({ code: "UNAVAILABLE" });
    expect(log.text).toMatch(/^(?!.*s3cret).*authenticateRequest threw/s);
  });
});

test.each([undefined, false, ""])("the answer %j makes a guest, as null does", async (answer) => {
  answers.set("theme=dark", () => answer);
  expect(await nameOf(httpWith(open, { cookie: "theme=dark" }))).toBe("a guest");
});

test("by default a page on another site is refused outright, and the app is not asked", async () => {
  const authenticateRequest = jest.fn(userOf);
  const app = await embed({ authenticateRequest });
  const headers = { cookie, origin: "https://other.example" };
  expect(await httpWith(app, headers).refused("sessions")).toMatchObject({ code: "FORBIDDEN" });
  await expect(rawSocket(app.url, { headers })).rejects.toThrow("403");
  expect(authenticateRequest).not.toHaveBeenCalled();
});

test("only an origin that is named may read a reply to its cookies", async () => {
  const allowed = async (origin: string) =>
    (await post(open.url, { query: "{ __typename }" }, { origin })).headers.get("access-control-allow-credentials");
  expect([await allowed(NAMED), await allowed("https://other.example")]).toEqual(["true", null]);
});

test.each([
  ["ends", null],
  ["passes to someone else", { id: "other" }],
])("when a login %s, its open socket is refused and its subscriptions end", async (_, answer) => {
  const headers = { cookie: answer ? "user=cy" : "user=di" };
  const api = socketWith(open, headers);
  const sessionId = await api.create();
  const changes = clientWith(open, headers).iterate({
    query: `subscription { sessionChanged(sessionId: "${sessionId}") { event { version } } }`,
  });
  await changes.next();

  answers.set(headers.cookie, () => answer);
  await expect(changes.next()).rejects.toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
  await eventually(async () => expect(await api.refused("viewer")).toMatchObject({ code: "UNAUTHENTICATED" }));
});
