/** A value that outlives any one component, and tells its listeners when it changes. */
export class Store<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.current, ...changes });
  }

  /** Returns the way to stop listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export interface Saved {
  read(): string | null;
  write(text: string): void;
}

/** Text in the browser's storage. Where that is forbidden or full, memory stands in until the page is closed. */
export function saved(area: "localStorage" | "sessionStorage", name: string): Saved {
  const key = `puzzle-sessions.${name}`;
  let unsaved: string | null = null;
  return {
    read() {
      try {
        return unsaved ?? window[area].getItem(key);
      } catch {
        return null;
      }
    },
    write(text) {
      try {
        window[area].setItem(key, text);
        unsaved = null;
      } catch {
        unsaved = text;
      }
    },
  };
}
