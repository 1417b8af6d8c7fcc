import type { Command } from "commander";

export const operatorCommands: Command[] = [];
