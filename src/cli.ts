#!/usr/bin/env node
import { checkCommand } from "./cli/check";
import { copyCommand } from "./cli/copy";
import { fail } from "./cli/fail";
import { playerCommand } from "./cli/player";
import { pruneCommand } from "./cli/prune";
import { serveCommand } from "./cli/serve";
import { sessionsCommand } from "./cli/sessions";
import { solveCommand } from "./cli/solve";
import { statsCommand } from "./cli/stats";
import { manifest } from "./manifest";

// Each command loads what it needs only when it runs, so that --help answers at once.
const program = serveCommand.name(manifest.name).description(manifest.description).version(manifest.version);
const commands = [checkCommand, solveCommand, playerCommand, sessionsCommand, statsCommand, pruneCommand, copyCommand];
for (const command of commands) program.addCommand(command);

/** Commander takes a word that names no command for an argument of the server's, and would not say which word. */
function refuseUnknownCommand(word: string | undefined): void {
  const names = program.commands.map((command) => command.name());
  if (word === undefined || word.startsWith("-") || names.includes(word)) return;
  program.error(`error: unknown command '${word}'. Choose from ${names.join(", ")}, or give none to serve.`);
}
// The first word is looked at before any flag, because the flags that follow it belong to the command that was meant.
refuseUnknownCommand(process.argv[2]);
program.allowExcessArguments().hook("preAction", () => refuseUnknownCommand(program.args[0]));

program.parseAsync().catch(fail);
