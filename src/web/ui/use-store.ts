import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../store";

/** The store's value, or the part of it that `select` gives. The component is drawn again when that changes. */
export function useStore<Value, Part = Value>(
  store: Store<Value>,
  select = (value: Value): Part => value as unknown as Part,
): Part {
  const [, setSeen] = useState(select(store.value));
  useLayoutEffect(() => {
    setSeen(select(store.value));
    return store.listen((value) => setSeen(select(value)));
  }, [store]);
  return select(store.value);
}
