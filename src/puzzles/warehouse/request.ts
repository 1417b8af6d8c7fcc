import { badInput, quote } from "../../refusal";

export enum Machine {
  FORKLIFT = "FORKLIFT",
  CRANE = "CRANE",
}

export function machineFor(request: string): Machine {
  return request.length === 1 ? Machine.FORKLIFT : Machine.CRANE;
}

export const HOW_TO_REQUEST = 'Send one letter for the forklift ("A") or the same letter twice for the crane ("AA").';

export function isRequest(text: string): boolean {
  return /^([a-z])\1?$/i.test(text);
}

/** `move` is its number in a script, counted from 1. */
export function readRequest(text: string, move?: number): string {
  const request = text.trim();
  if (isRequest(request)) return request.toUpperCase();
  const subject = move ? `Request ${move}` : "The request";
  throw badInput(`${subject} is ${quote(text)}. ${HOW_TO_REQUEST}`, { reason: "BAD_MOVE", move });
}
