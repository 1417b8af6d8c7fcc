import type { Moment, Scene } from "../puzzles/view";
import { viewOf } from "../puzzles/views";
import { type Loaded, useLoad } from "../ui/use-load";
import type { Session } from "./load-session";
import type { Connection } from "./use-live-session";

export interface Frame {
  readonly moment: Moment;
  readonly scene: Scene;
}

/** The picture of a version. Versions that pass faster than they can be fetched are skipped. */
export function useFrame({ id, kind }: Session, version: number, connection: Connection): Loaded<Frame> {
  const moment = { id, version, previous: Math.max(1, version - 1) };
  // The connection is an input so that a load which failed offline is made again.
  return useLoad(
    async () => ({ moment, scene: await viewOf(kind).loadScene(moment) }),
    [version, connection === "offline"],
  );
}
