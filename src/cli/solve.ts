import { Command } from "commander";

export const solveCommand = new Command("solve");
