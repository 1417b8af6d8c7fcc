import fc from "fast-check";
import { Claw } from "../../src/puzzles/claw/claw";
import { ClawPosition } from "../../src/puzzles/claw/position";
import { created, logged, moved, type SessionEvent } from "../../src/sessions/events";
import { Step } from "../../src/puzzles/step";
import { Timeline } from "../../src/sessions/timeline";
import { obviousClaw } from "../puzzles/obvious";
import { times } from "../support/helpers";

const board = times(200, (row) => times(60, (column) => 1 + ((row * column) % 7)));
const moves = times(10_000, (index) => 1 + ((index * 7) % 60));
function fold(events: SessionEvent[]) {
  const timeline = new Timeline(new Claw({ board, moves: [] }));
  timeline.extend(
    0,
    [created(timeline.puzzle), ...events].map((event) => logged(event, 0)),
  );
  return timeline;
}

afterEach(() => jest.restoreAllMocks());

test("any version has the position of its moves, whatever was asked for before", () => {
  const timeline = fold(moves.slice(0, 2000).map(moved));
  fc.assert(
    fc.property(fc.nat(2000), (moveCount) => {
      const position = timeline.stateAt(moveCount + 1).position() as ClawPosition;
      expect(position.basket()).toEqual(obviousClaw(board, moves.slice(0, moveCount)).basket);
    }),
  );
});

test("large undos and redos that alternate cost a few hops each, and a short replay", () => {
  const rewinds = times(9_999, (index): SessionEvent => ({ type: index % 2 ? "redone" : "undone", payload: 9_000 }));
  const hops = jest.spyOn(Step.prototype, "backTo");
  const timeline = fold([...moves.map(moved), ...rewinds]);
  expect(hops.mock.calls.length).toBeLessThan(40 * rewinds.length);

  timeline.stateAt(10_001).position();
  const plays = jest.spyOn(ClawPosition.prototype, "play");
  const versions = [20_000, 19_999, 5_000, 300, 9_983, 10_002];
  const scores = versions.map((version) => timeline.stateAt(version).position().score);
  expect(plays.mock.calls.length).toBeLessThan(256 * versions.length);
  expect(scores).toEqual(
    [1_000, 10_000, 4_999, 299, 9_982, 1_000].map((count) => obviousClaw(board, moves.slice(0, count)).score),
  );
});

test("a replay copies the position at checkpoints, not at every move", () => {
  const copies = jest.spyOn(ClawPosition.prototype, "copy");
  fold(moves.map(moved)).stateAt(10_001).position();
  expect(copies.mock.calls.length).toBeLessThan(50);
});

test("events that it has already are skipped", () => {
  const timeline = fold([moved(1), moved(2)]);
  timeline.extend(
    2,
    [moved(2), moved(3)].map((event) => logged(event, 0)),
  );
  expect(
    timeline
      .logUpTo(timeline.version)
      .slice(1)
      .map(({ payload }) => payload),
  ).toEqual([1, 2, 3]);
});

test("other events at versions that it has make a new timeline, and leave it as it was", () => {
  const timeline = fold([moved(1), moved(2), moved(3)]);
  const branch = timeline.extend(2, [logged(moved(5), 0)]);
  const movesOf = (one: Timeline) => one.logUpTo(one.version).map(({ payload }) => payload);
  expect([timeline, branch].map((one) => movesOf(one).slice(1))).toEqual([
    [1, 2, 3],
    [1, 5],
  ]);
  expect([2, 3].map((version) => branch.checksumAt(version) === timeline.checksumAt(version))).toEqual([true, false]);
});

test("every event is given back as it was added", () => {
  const events: SessionEvent[] = [
    ...[1, 1, 2].map(moved),
    { type: "undone", payload: 3 },
    { type: "redone", payload: 2 },
    moved(2),
    { type: "undone", payload: 1 },
    { type: "redone", payload: 1 },
  ];
  expect(fold(events).logUpTo(9).slice(1)).toEqual(events.map((event) => logged(event, 0)));
});
