#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkCommand } from "./cli/check";
import { copyCommand } from "./cli/copy";
import { fail } from "./cli/fail";
import { operatorCommands } from "./cli/operator";
import { serveCommand } from "./cli/serve";
import { solveCommand } from "./cli/solve";

const manifest = JSON.parse(readFileSync(join(__dirname, "../package.json"), "utf8")) as Record<string, string>;

// Each command loads what it needs only when it runs, so that --help answers at once.
const program = serveCommand.name(manifest.name).description(manifest.description).version(manifest.version);
for (const command of [checkCommand, solveCommand, ...operatorCommands, copyCommand]) program.addCommand(command);
program.parseAsync().catch(fail);
