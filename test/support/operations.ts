// Any client should get these answers to this query and this mutation.
export const QUERY = '{ solve(puzzle: { example: "walk-1" }) { answer } }';
export const MUTATION = 'mutation { createSession(puzzle: { example: "claw-1" }) { session { version } } }';
export const ANSWERS = [{ solve: { answer: 17 } }, { createSession: { session: { version: 1 } } }];
