import { writeSync } from "node:fs";
import { type Level, type Logger, pino } from "pino";

const STANDARD_ERROR = 2;

/** Writes JSON lines to standard error. */
export function createLogger(level: Level | "silent"): Logger {
  return pino({ level }, { write });
}

/** pino's own destination ends the process when it cannot write, and keeps what it could not write. */
function write(line: string): void {
  try {
    writeSync(STANDARD_ERROR, line);
  } catch {
    // With the disk full or the pipe closed there is nowhere to say so, and serving matters more than the line.
  }
}
