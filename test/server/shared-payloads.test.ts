import { Caller } from "../../src/players/caller";
import { SharedPayloads } from "../../src/server/socket/shared-payloads";
import type { SessionChange } from "../../src/sessions/session";

const change = { record: { owner: "carol" }, version: 1 } as SessionChange;
const callers = ["alice", "bob"].map((id) => new Caller({ id, createdAt: 0 }, true));

test.each<[string, (caller: Caller) => unknown, string[], number]>([
  ["nothing of the caller", () => "all", ["all", "all"], 1],
  ["whether the caller may change the session", (caller) => caller.mayChange(change.record), ["false", "false"], 1],
  ["who the caller is", (caller) => caller.player.id, ["alice", "bob"], 2],
  ["what the caller owns", (caller) => caller.requireOwner(), ["alice", "bob"], 2],
  ["whether the caller may change another", (caller) => caller.mayChange({ owner: "bob" }), ["false", "true"], 2],
])("a payload that shows %s is right for each player", async (_, field, payloads, executions) => {
  const shared = new SharedPayloads();
  const render = jest.fn(async (caller: Caller) => `${field(caller)}`);
  expect(await Promise.all(callers.map((caller) => shared.get(change, "one query", caller, render)))).toEqual(payloads);
  expect(render).toHaveBeenCalledTimes(executions);
});

test("a subscriber makes its own payload when the one it was sharing is given up", async () => {
  const shared = new SharedPayloads();
  const payloads = [undefined, "made"].map((json, index) =>
    shared.get(change, "query", callers[index], async () => json),
  );
  expect(await Promise.all(payloads)).toEqual([undefined, "made"]);
});
