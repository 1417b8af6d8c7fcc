import { cpSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../support/api";
import { ROOT } from "../support/docs";
import { testEssentials } from "./essentials";
import { installedProject, newProject, REPOSITORY } from "./install";

describe("from a git URL, beside graphql 17", () => {
  testEssentials(installedProject(["graphql@17", `git+file://${REPOSITORY}`]));
});

test("npm ci --omit=dev asks for a build in a fresh clone, and leaves a built one able to serve", async () => {
  const { folder, run, serve } = newProject();
  await run("git", ["clone", REPOSITORY, "."]);
  await expect(run("node", ["scripts/build-on-install.cjs"])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not built"),
  });

  cpSync(join(ROOT, "dist"), join(folder, "dist"), { recursive: true });
  await run("npm", ["ci", "--omit=dev"]);
  const api = Api.of(await serve("npm", ["start"]));
  expect(await api.read(await api.create(), "version")).toEqual({ version: 1 });
});
