/** `then` for what may be no promise. GraphQL completes a plain value several times faster. */
export function andThen<Value, Result>(
  value: Value | Promise<Value>,
  use: (value: Value) => Result,
): Result | Promise<Result> {
  return value instanceof Promise ? value.then(use) : use(value);
}
