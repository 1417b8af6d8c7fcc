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

/** `place` says which request this is, should it be refused. */
export function readRequest(text: string, place: string): string {
  const request = text.trim();
  if (isRequest(request)) return request.toUpperCase();
  throw badInput(`${place} is ${quote(text)}. ${HOW_TO_REQUEST}`);
}
