// An Express app with a cookie login of its own. It serves the puzzles at /puzzles/, and gives a badge for each kind.
// Run `node express-app.mjs` in a project that has express and puzzle-sessions. Its data goes in the current folder.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import express from "express";
import { createApi } from "puzzle-sessions";

// This file stands in for your app's database.
const FILE = "example-app.json";
const { logins, badges } = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : { logins: {}, badges: {} };

function save() {
  writeFileSync(`${FILE}.new`, JSON.stringify({ logins, badges }), { flush: true, mode: 0o600 });
  renameSync(`${FILE}.new`, FILE);
}

// A socket's handshake passes through no middleware, so the cookie is read from the headers.
const loginOf = ({ headers }) => /(?:^|; )login=([\da-f-]{36})/.exec(headers.cookie ?? "")?.[1];
const userOf = (request) => logins[loginOf(request)] ?? null;

// A fork, an import or the puzzle's own script can finish a session too, but earns nothing.
const MOVES = ["play", "applyRequest", "pickMove", "stepWalk"];

const puzzles = await createApi({
  path: "/puzzles",
  database: "example-app.sqlite",
  authenticateRequest: userOf,
  // A change can be reported twice, so giving a badge again must do no harm.
  onChange({ userId, mutation, sessionId, version, state }) {
    console.log(`${mutation} brought ${sessionId} to version ${version}`);
    if (!state.finished || !MOVES.includes(mutation)) return;
    badges[userId] = [...new Set(badges[userId]).add(state.kind)];
    save();
  },
});

const app = express().use(puzzles.handle);

app.get("/", (request, response) => {
  const user = userOf(request);
  const body = user
    ? `<p>Hello, ${user.name}. Badges: ${badges[user.id]?.join(", ") ?? "none yet"}.</p>
       <p><a href="/puzzles/">Finish a puzzle</a> to earn one.</p>
       <form method="post" action="/logout"><button>Sign out</button></form>`
    : `<form method="post" action="/login"><label>Name <input name="name"></label> <button>Sign in</button></form>`;
  response.send(`<!doctype html><title>Example app</title><link rel="icon" href="data:,">${body}`);
});

// A real app would check a password here.
app.post("/login", express.urlencoded({ extended: false }), (request, response) => {
  const name = String(request.body?.name ?? "").trim();
  // Such a name is safe in HTML as it is.
  if (!/^[\p{L}\p{M}\p{N} .'-]{1,40}$/u.test(name)) return response.status(400).send("Give a name of 1 to 40 letters.");
  const login = randomUUID();
  logins[login] = { id: `user:${name}`, name };
  save();
  response.cookie("login", login, { httpOnly: true, sameSite: "lax" }).redirect("/");
});

app.post("/logout", (request, response) => {
  delete logins[loginOf(request)];
  save();
  response.clearCookie("login").redirect("/");
});

const server = app.listen(process.env.PORT || 3000, "127.0.0.1");
server.on("listening", () => console.log(`The app is listening at http://127.0.0.1:${server.address().port}/`));
server.on("upgrade", (request, socket, head) => puzzles.upgrade(request, socket, head) || socket.destroy());

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, async () => {
    server.close();
    await puzzles.close();
    server.closeAllConnections();
  });
}
