/** Tells its listeners when something happens. */
export class Emitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }

  /** Returns the way to stop listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Waits until it next happens, or until `signal` is aborted. */
  next(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const end = (): void => {
        stop();
        signal.removeEventListener("abort", end);
        resolve();
      };
      const stop = this.listen(end);
      signal.addEventListener("abort", end);
    });
  }
}

/** A value that outlives any one component, and tells its listeners when it changes. */
export class Store<Value> extends Emitter<Value> {
  constructor(private current: Value) {
    super();
  }

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    this.emit(value);
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.current, ...changes });
  }
}
