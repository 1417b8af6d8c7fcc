import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { newSqliteFile } from "../support/database";
import { codeBlocks, ROOT } from "../support/docs";
import { eventually } from "../support/helpers";
import { runCli } from "../support/server";
import { sharedServer } from "../support/shared-server";
import { type Json, socketClient } from "../support/transports";

const { server, api } = sharedServer();

test("the README's commands start the server and get the reply that it shows", async () => {
  const [setUp, play] = codeBlocks("README.md", "sh");
  const [install, start] = setUp.trim().split("\n");
  expect(install).toBe("npm ci");
  // Only the port and the file differ from what is printed, so that the test leaves a running server alone.
  const env = { ...process.env, PORT: "0", HOST: "", DATABASE_URL: newSqliteFile() };
  const started = spawn("sh", ["-c", start], { cwd: ROOT, env, detached: true });
  try {
    let output = "";
    started.stdout.on("data", (text) => (output += text));
    const port = await eventually(() => /127\.0\.0\.1:(\d+)/.exec(output)[1]);
    const { stdout } = await promisify(execFile)("sh", ["-ec", play.replaceAll("4000", port as string)]);
    expect(JSON.parse(stdout)).toEqual(JSON.parse(codeBlocks("README.md", "json")[0]));
  } finally {
    process.kill(-started.pid);
    await once(started, "close");
  }
});

test("the README's check finds the fault that it shows", async () => {
  const [, , command] = codeBlocks("README.md", "sh");
  const [, , ...args] = command.trim().split(" ");
  const { code, stdout } = await runCli([...args, "--seed", "1"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining(codeBlocks("README.md", "text")[0])]);
});

test.each(["api", "players"])("the operations of docs/%s.md run, in order", async (page) => {
  const client = socketClient(server.url);
  // A session that is created under an alias is the variable of that name from then on.
  const variables = {};
  const operations = codeBlocks(`docs/${page}.md`, "graphql");
  expect(operations).not.toEqual([]);
  for (const query of operations) {
    const replies = client.iterate<Json>({ query, variables });
    const { value: reply } = await replies.next();
    await replies.return();
    expect(reply).toEqual({ data: expect.anything() });
    for (const [alias, value] of Object.entries<Json>(reply.data)) variables[alias] ??= value.session?.id;
  }
});

test("every link within the manual leads to a file, and to a heading if it names one", () => {
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  const anchorsOf = (file: string) =>
    Array.from(readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of pages.filter((name) => name.endsWith(".md")).map((name) => join(ROOT, name))) {
    for (const [link, path, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const file = path ? join(dirname(page), path) : page;
      const leadsThere = existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
      expect([page, link, leadsThere]).toEqual([page, link, true]);
    }
  }
});

test("the API guide lists every code of error", () => {
  const listed = readFileSync(join(ROOT, "docs/api.md"), "utf8").match(/(?<=^\| `)[A-Z_]+(?=` )/gm);
  const sources = ["refusal.ts", "server/graphql/errors.ts"].map((file) => join(ROOT, "src", file));
  const codes = sources.flatMap((file) => readFileSync(file, "utf8").match(/(?<=\| ")[A-Z_]+/g));
  expect(listed).toEqual(expect.arrayContaining(codes));
});

test("the storage page's document is what the server imports and exports", async () => {
  const [document] = codeBlocks("docs/storage.md", "json");
  expect(await api.call("importSession", { document }, "session { document }")).toEqual({ session: { document } });
});
