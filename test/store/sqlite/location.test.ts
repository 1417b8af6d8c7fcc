import { resolve } from "node:path";
import { dialectFor } from "../../../src/store/location";

test.each([
  ['"postgres://ann:s3cret@db.example/puzzles"', /quotation mark/],
  ["'postgres://ann:s3cret@db.example/puzzles'", /quotation mark/],
  [" postgres://ann:s3cret@db.example/puzzles", /space/],
  ["puzzles.sqlite\r", /line break/],
  ["jdbc:postgresql://db.example/puzzles?password=s3cret", /URL of another kind/],
  ["postgresql+psycopg2://ann:s3cret@db.example/puzzles", /URL of another kind/],
  ["psql 'postgres://ann:s3cret@db.example/puzzles'", /URL of another kind/],
  ["postgres:/ann:s3cret@db.example/puzzles", /URL of another kind/],
  ["file:./dev.db", /URL of another kind/],
  ["host=db.example password=s3cret", /list of settings/],
  ["User ID=ann;Password=s3cret;Host=db.example", /list of settings/],
  ["DATABASE_URL=postgres://ann:s3cret@db.example/puzzles", /list of settings/],
  ["ann:s3cret@db.example/puzzles", /no postgres:\/\/ before it/],
  ["db.example:5432/puzzles", /no postgres:\/\/ before it/],
  ["${{Postgres.DATABASE_URL}}", /not expanded/],
  [":memory:", /only a server/],
])("%j is refused, without being repeated", (location, cause) => {
  expect(() => dialectFor(location)).toThrow(cause);
  expect(() => dialectFor(location)).not.toThrow("s3cret");
});

test.each([
  "puzzles",
  "내 퍼즐/ann's class.sqlite",
  "backup-2030-01-01T03:30:00.sqlite",
  "/home/ann@school/year=2030/puzzles.db",
  "C:\\Users\\ann@school\\puzzles.sqlite",
  "D:/puzzles.sqlite",
  "./a=b.sqlite",
])("%j is a file", (location) => expect(dialectFor(location).label).toBe(resolve(location)));

test("a URL from a file with Windows line ends names the same database", () => {
  expect(dialectFor("postgres://db.example/puzzles\r").label).toBe("postgres://db.example/puzzles");
});
