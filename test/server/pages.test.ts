import { sharedServer } from "../support/shared-server";

const { server } = sharedServer();
const get = (path: string, headers = {}) => fetch(new URL(path, server.url), { headers, redirect: "manual" });

test.each(["/", "/graphiql"])(
  "the script and styles of %s are compressed for a client that takes gzip",
  async (page) => {
    const files = (await (await get(page)).text()).match(/assets\/[^"]+\.(js|css)/g);
    let [sent, whole] = [0, 0];
    for (const file of files) {
      const [plain, packed] = await Promise.all(
        ["identity", "gzip"].map((kind) => get(`/${file}`, { "accept-encoding": kind })),
      );
      expect(plain.headers.get("content-encoding")).toBeNull();
      expect(packed.headers.get("content-type")).toMatch(/^text\/(css|javascript)/);
      expect(packed.headers.get("cache-control")).toContain("immutable");
      expect(await packed.text()).toBe(await plain.text());
      sent += Number(packed.headers.get("content-length"));
      whole += Number(plain.headers.get("content-length"));
    }
    expect(sent).toBeLessThan(whole / 2);
  },
);

test("an unknown address sends a browser to the page, which says so, and tells a program in JSON", async () => {
  const { headers } = await get("/no/such/page", { accept: "text/html,*/*;q=0.8" });
  const behindProxy = new URL(headers.get("location"), "http://127.0.0.1/class/no/such/page");
  expect(behindProxy.href).toBe("http://127.0.0.1/class/#/unknown");
  const response = await get("/no/such/page");
  expect([response.status, await response.json()]).toMatchObject([
    404,
    { errors: [{ extensions: { code: "NOT_FOUND" } }] },
  ]);
});
