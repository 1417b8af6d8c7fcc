import { crashLoop } from "../support/crash-loop";
import { launch } from "../support/server";

test("through 20 kills, every acknowledged move is in the log exactly once", async () => {
  let server = await launch();
  await crashLoop([server.url], async (progress) => {
    for (let kills = 0; kills < 20; kills++) {
      await progress();
      server = await server.restart("SIGKILL");
    }
  });
}, 240_000);
