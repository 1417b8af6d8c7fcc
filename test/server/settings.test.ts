import { readSettings } from "../../src/server/settings";

test.each([
  ["*", "*"],
  ["https://Class.example:443/week/1", "https://class.example"],
  ["http://[::1]:5173", "http://[::1]:5173"],
  ["capacitor://localhost", "capacitor://localhost"],
  [" Ionic://LocalHost:8100/ ", "ionic://localhost:8100"],
  ["chrome-extension://abcdefghijklmnopabcdefghijklmnop/", "chrome-extension://abcdefghijklmnopabcdefghijklmnop"],
])("the allowed origin %j is kept as %j", (typed, kept) => {
  expect(readSettings({ allowOrigin: [typed] }).allowOrigin).toEqual([kept]);
});

test.each(["class.example", "localhost:3000", "null", "file:///home/page.html", "capacitor://", ""])(
  "%j is no origin to allow",
  (typed) => expect(() => readSettings({ allowOrigin: [typed] })).toThrow(/allowOrigin must be "\*" or an origin/),
);

test("the public address is allowed as an origin, and must be http or https", () => {
  expect(readSettings({ publicUrl: "https://puzzles.example/play" }).allowOrigin).toEqual(["https://puzzles.example"]);
  expect(() => readSettings({ publicUrl: "capacitor://localhost" })).toThrow(/publicUrl must be an http/);
});
