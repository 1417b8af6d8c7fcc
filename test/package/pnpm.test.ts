import { testEssentials } from "./essentials";
import { newProject, PACKED_FILE, REPOSITORY } from "./install";

// From git, pnpm 10 drops the bundled packages. It installs them itself only because `bundledDependencies`,
// the spelling that it reads first, is empty. npm reads `bundleDependencies`.
describe.each([
  ["a packed file", PACKED_FILE],
  ["a git URL", `git+file://${REPOSITORY}`],
])("with pnpm from %s, beside graphql 17", (_, source) => {
  const project = newProject();
  beforeAll(async () => {
    const commit = (await project.run("git", ["--git-dir", REPOSITORY, "rev-parse", "HEAD"])).trim();
    const onlyBuiltDependencies = ["sqlite3", `puzzle-sessions@git+file://${REPOSITORY}#${commit}`];
    project.write("package.json", "{}");
    project.write("pnpm-workspace.yaml", JSON.stringify({ onlyBuiltDependencies }));
    await project.run("npx", ["--yes", "pnpm@10", "add", "graphql@17", source]);
  });
  testEssentials(project);
});
