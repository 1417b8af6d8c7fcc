export type Soon<Value> = Value | Promise<Value>;

/** `then` for what may be no promise. GraphQL completes a plain value several times faster. */
export function andThen<Value, Result>(value: Soon<Value>, use: (value: Value) => Result): Soon<Result> {
  return value instanceof Promise ? value.then(use) : use(value);
}
