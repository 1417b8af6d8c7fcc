export type MaybePromise<Value> = Value | Promise<Value>;

/** `then` for what may be no promise. GraphQL completes a plain value several times faster. */
export function andThen<Value, Result>(
  value: MaybePromise<Value>,
  use: (value: Value) => Result,
): MaybePromise<Result> {
  return value instanceof Promise ? value.then(use) : use(value);
}
