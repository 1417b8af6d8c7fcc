// What a learner's solution did with a session's puzzle. `check --play` says it in the address, and the browser keeps
// it, because no other link to the session or to its forks does.
import { visit } from "../route";
import { saved } from "../store";
import { words } from "./words";

const OUTCOMES = ["returned", "threw", "timeout"] as const;

const keptFor = (sessionId: string): ReturnType<typeof saved> => saved("localStorage", `outcome.${sessionId}`);

export function describeOutcome(sessionId: string): string | undefined {
  const kept = keptFor(sessionId);
  const { parameters } = visit.value;
  if (OUTCOMES.some((name) => parameters.has(name))) kept.write(parameters.toString());
  const outcome = new URLSearchParams(kept.read() ?? "");
  const name = OUTCOMES.find((name) => outcome.has(name));
  return name && words.solution[name](outcome.get(name)!);
}

export function copyOutcome(sessionId: string, forkId: string): void {
  keptFor(forkId).write(keptFor(sessionId).read());
}
