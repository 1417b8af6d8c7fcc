import { Api } from "../support/api";
import { launch, type Server } from "../support/server";
import { visit, visitSession } from "./browser";

let server: Server;
beforeAll(async () => void (server = await launch()));

describe.each([
  ["a desktop", { viewport: { width: 1280, height: 800 } }],
  ["a phone, dark and in Korean", { viewport: { width: 360, height: 640 }, colorScheme: "dark", locale: "ko" }],
] as const)("on %s, nothing is too wide and axe finds nothing serious", (_, device) => {
  test.each(["WAREHOUSE", "CLAW", "WALK"])("in the largest original %s", async (kind) => {
    const api = Api.of(server);
    const sessionId = await api.create({ random: { kind, size: "LARGE", seed: 1 } });
    await api.call("playScript", { sessionId, count: 1 });
    const tab = await visitSession(server, sessionId, device);
    await tab.expectNoSidewaysScroll();
    await tab.expectAccessible();
  });

  test("on the start page", async () => {
    await Api.of(server).create();
    const tab = await visit(server, "/", device);
    await tab.page.locator(".saved li").first().waitFor();
    await tab.expectNoSidewaysScroll();
    await tab.expectAccessible();
  });
});
