import type { Command } from "commander";
import { playerCommand } from "./player";
import { pruneCommand } from "./prune";
import { statsCommand } from "./stats";

export const operatorCommands: Command[] = [playerCommand, statsCommand, pruneCommand];
