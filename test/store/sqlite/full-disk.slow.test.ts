import { execFileSync, spawnSync } from "node:child_process";
import { statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Api } from "../../support/api";
import { newFolder, sql } from "../../support/database";
import { eventually, times } from "../../support/helpers";
import { expectOneLine, launch, runCli, type Server } from "../../support/server";

const MEGABYTE = 1024 * 1024;
const disk = newFolder();
const database = join(disk, "full.sqlite");
const freeBytes = () => statfsSync(disk).bavail * statfsSync(disk).bsize;
const prune = () => runCli(["prune", "--idle-days", "1", "--yes", "--json", "--database", database]);

/** Something else takes all of the disk but this much. */
function leaveFree(bytes: number) {
  writeFileSync(join(disk, "other"), "");
  writeFileSync(join(disk, "other"), Buffer.alloc(freeBytes() - bytes));
}

// Only root on Linux can make a small disk.
const canMount = spawnSync("mount", ["-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]).status === 0;

(canMount ? describe : describe.skip)("on a small disk", () => {
  let server: Server;
  afterAll(async () => {
    await server?.kill();
    execFileSync("umount", [disk]);
  });

  test("a server leaves room to delete, and prune makes do with 2 MB", async () => {
    server = await launch({ database });
    const api = Api.of(server);
    const [long, short] = [await api.create(), await api.create()];
    await api.call("play", { sessionId: long, moves: times(19_999, () => "1") });
    await api.call("play", { sessionId: short, moves: times(30, () => "1") });
    const forks = times(100, (index) => `fork${index}: forkSession(sessionId: "${short}") { __typename }`);
    await Promise.all(times(30, () => api.send(`mutation { ${forks.join(" ")} }`)));

    const made: string[] = [];
    const fork = () => api.attempt("forkSession", { sessionId: long }, "session { id }");
    // Each pause empties the write-ahead log, which makes room for a little more.
    for (let before = -1; made.length > before;) {
      before = made.length;
      await eventually(() => expect(statSync(`${database}-wal`).size).toBe(0));
      for (let reply = await fork(); !reply.errors; reply = await fork()) made.push(reply.data.forkSession.session.id);
    }
    expect(await api.refused("forkSession", { sessionId: long })).toMatchObject({ code: "UNAVAILABLE" });
    expect([await server.health(), server.output()]).toEqual([503, expect.stringContaining("SQLITE_FULL")]);

    for (const sessionId of made.slice(0, 2)) await api.call("deleteSession", { sessionId });
    await api.call("forkSession", { sessionId: long });
    expect(await server.health()).toBe(200);

    await server.kill("SIGTERM");
    await sql(database, "UPDATE sessions SET updated_at = 1 WHERE key % 3 > 0");
    const keptRows =
      "SELECT count(*), sum(events.version) FROM sessions JOIN events ON session_key = key AND key % 3 = 0";
    const kept = await sql(database, keptRows);
    leaveFree(64 * 1024);
    const refused = await prune();
    expectOneLine(refused, /SQLITE_FULL.*2 MB/);

    leaveFree(2 * MEGABYTE);
    const { code, stdout } = await prune();
    expect([code, await sql(database, keptRows)]).toEqual([0, kept]);
    const { diskBytes, diskBytesBefore } = JSON.parse(stdout);
    expect(diskBytes).toBeLessThan(diskBytesBefore / 2);
  });
});
