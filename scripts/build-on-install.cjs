// npm runs `prepare` after `npm ci --omit=dev` too, when the build tools are gone. The last build is then kept.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");

if (existsSync("node_modules/vite")) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
} else if (!existsSync("dist/cli.js")) {
  console.error('The project is not built, and building needs its dev dependencies. Run "npm ci --include=dev" first.');
  process.exitCode = 1;
}
