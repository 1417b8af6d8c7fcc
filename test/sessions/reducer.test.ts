import { findExample } from "../../src/puzzles/examples";
import { created, logged, moved, type SessionEvent } from "../../src/sessions/events";
import { type Command, decide } from "../../src/sessions/reducer";
import { Timeline } from "../../src/sessions/timeline";
import { refusalOf } from "../support/refusal";

const undone = (payload: number): SessionEvent => ({ type: "undone", payload });
const redone = (payload: number): SessionEvent => ({ type: "redone", payload });

/** On the claw example, whose script is 1, 5, 3, 5, 1, 2, 1, 4. */
function when(given: SessionEvent[], command: Command) {
  const timeline = new Timeline(findExample("claw-1"));
  timeline.extend(
    0,
    [created(timeline.puzzle), ...given].map((event) => logged(event, 0)),
  );
  return decide(timeline.stateAt(timeline.version), command);
}

test.each<[string, SessionEvent[], Command, SessionEvent[]]>([
  ["a move is one event", [], { type: "move", kind: "CLAW", move: 2 }, [moved(2)]],
  ["a list is one event a move", [], { type: "play", moves: ["2", " 4 "] }, [moved(2), moved(4)]],
  ["a script is one event a move", [], { type: "playScript", count: 2 }, [moved(1), moved(5)]],
  ["a move by hand stands in for the scripted one", [moved(4)], { type: "playScript", count: 1 }, [moved(5)]],
  ["undo winds the script back", [moved(1), moved(5), undone(1)], { type: "playScript", count: 1 }, [moved(5)]],
  ["undo takes back no more than there is", [moved(1), moved(2)], { type: "undo", count: 9 }, [undone(2)]],
  [
    "redo restores no more than was undone",
    [moved(1), moved(2), undone(2), redone(1)],
    { type: "redo", count: 9 },
    [redone(1)],
  ],
])("%s", (_, given, command, then) => {
  expect(when(given, command)).toEqual(then);
});

test.each<[string, SessionEvent[], Command, RegExp]>([
  ["there is nothing to undo at the start", [moved(1), undone(1)], { type: "undo", count: 1 }, /^ILLEGAL_MOVE/],
  [
    "a new move drops what could be redone",
    [moved(1), moved(2), undone(2), moved(3)],
    { type: "redo", count: 1 },
    /^ILLEGAL_MOVE/,
  ],
  ["a finished script has nothing to play", Array(8).fill(moved(1)), { type: "playScript" }, /^ILLEGAL_MOVE/],
  ["a list has a move", [], { type: "play", moves: [] }, /^BAD_USER_INPUT: moves is empty/],
  ["a move of another shape is not trusted", [], { type: "move", kind: "CLAW", move: "2" }, /^BAD_USER_INPUT/],
  ["a count is at least 1", [moved(1)], { type: "undo", count: 0 }, /^BAD_USER_INPUT: count is 0/],
  [
    "another puzzle's move is told the right one",
    [],
    { type: "move", kind: "WAREHOUSE", move: "A" },
    /^WRONG_PUZZLE_KIND.*pickMove/,
  ],
])("%s", (_, given, command, refusal) => {
  expect(refusalOf(() => when(given, command))).toMatch(refusal);
});
