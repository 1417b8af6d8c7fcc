import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/failure";
import { identity } from "../api/identity";
import type { Store } from "../store";
import { useStore } from "./use-store";

export interface Loaded<Value> {
  /** The last that arrived. It stays while the next is on its way, so that nothing flickers. */
  readonly value?: Value;
  readonly failure?: Failure;
  readonly loading: boolean;
  readonly reload: () => void;
}

/**
 * Loads again whenever `inputs` or the identity change: one request at a time, skipping inputs that came and went meanwhile.
 * With a `memory`, a component that is shown again starts with its last value.
 */
export function useLoad<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
  memory?: Store<Value | undefined>,
): Loaded<Value> {
  const [reloads, setReloads] = useState(0);
  const signal = useStore(identity, ({ signal }) => signal);
  const wanted = useCallback(load, [...inputs, signal, reloads]);
  const [last, setLast] = useState<{ source?: typeof load; value?: Value; failure?: Failure }>({
    value: memory?.value,
  });
  const loading = useRef(false);

  useLayoutEffect(() => {
    if (loading.current || last.source === wanted) return;
    loading.current = true;
    void wanted()
      .then(
        (value) => ({ value }),
        (thrown) => ({ value: last.value, failure: Failure.from(thrown) }),
      )
      .then((outcome) => {
        loading.current = false;
        if (!("failure" in outcome)) memory?.set(outcome.value);
        setLast({ ...outcome, source: wanted });
      });
  }, [wanted, last]);

  return {
    value: last.value,
    failure: last.source === wanted ? last.failure : undefined,
    loading: last.source !== wanted,
    reload: () => setReloads((count) => count + 1),
  };
}
