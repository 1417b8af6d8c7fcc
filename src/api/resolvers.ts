// Loading these runs their decorators, so only schema.ts imports this file.
import { PlayerResolver } from "./player-resolver";
import { PuzzleResolver } from "./puzzles/puzzle-resolver";
import { ServerResolver } from "./server-resolver";
import { JoiningResolver } from "./sessions/joining-resolver";
import { LifecycleResolver } from "./sessions/lifecycle-resolver";
import { ListResolver } from "./sessions/list-resolver";
import { PlayResolver } from "./sessions/play-resolver";
import { ReadingResolver } from "./sessions/reading-resolver";

export { implementations } from "./puzzles/views";

export const resolvers = [
  ReadingResolver,
  ListResolver,
  JoiningResolver,
  PuzzleResolver,
  LifecycleResolver,
  PlayResolver,
  PlayerResolver,
  ServerResolver,
] as const;
