// boardgame.io at its fastest: in memory, with undo and deltaState off.
const { Server } = require("boardgame.io/server");
const { BOARD } = require("../support/play.cjs");
const { pick, startClaw } = require("./claw.cjs");

const game = {
  name: "claw",
  disableUndo: true,
  deltaState: false,
  setup: () => startClaw(structuredClone(BOARD)),
  moves: { pick: ({ G }, column) => pick(G, column) },
};

Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/claw`));
