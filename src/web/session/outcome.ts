// What a learner's solution did with a session's puzzle. `check --play` says it in the address, and the browser keeps
// it, because no other link to the session or to its forks does.
import { visit } from "../route";
import { browserStorage } from "../storage";
import { words } from "./words";

const OUTCOMES = ["returned", "threw", "timeout"] as const;

const itemOf = (sessionId: string): string => `outcome.${sessionId}`;

export function describeOutcome(sessionId: string): string | undefined {
  const { parameters } = visit.value;
  if (OUTCOMES.some((name) => parameters.has(name))) browserStorage.write(itemOf(sessionId), parameters.toString());
  const outcome = new URLSearchParams(browserStorage.read(itemOf(sessionId)) ?? "");
  const name = OUTCOMES.find((name) => outcome.has(name));
  return name && words.solution[name](outcome.get(name)!);
}

export function copyOutcome(sessionId: string, forkId: string): void {
  browserStorage.write(itemOf(forkId), browserStorage.read(itemOf(sessionId)));
}
