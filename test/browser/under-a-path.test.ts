import { embed, httpWith } from "../support/embedded";
import { startNginx } from "../support/nginx";
import { excuseConsoleErrors, visit } from "./browser";

test.each([
  ["strips its path", "/", "rewrite ^/class/puzzles/?(.*) /$1 break;"],
  ["adds to the app's path", "/puzzles", "rewrite ^/class(.*) $1 break;"],
])("behind a proxy that %s, a link with no trailing slash opens its session", async (_, path, rewrite) => {
  const app = await embed({ path });
  const id = await httpWith(app, { cookie: "user=ann" }).create();
  const proxy = await startNginx(
    (listen) => `server { listen ${listen};
      location /class/puzzles {
        ${rewrite}
        proxy_pass ${app.origin};
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
      }
      location / { return 204; }
    }`,
  );
  // Until the slash is added, the browser asks the proxy for files that are not there.
  excuseConsoleErrors(/MIME type/);
  const { page } = await visit(proxy, `/class/puzzles?from=mail#/session/${id}`);
  await page.locator(".connection.live").waitFor();
  expect(page.url()).toBe(`${proxy.origin}/class/puzzles/?from=mail#/session/${id}`);
});
