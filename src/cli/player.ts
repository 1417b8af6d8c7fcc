import { Command } from "commander";
import { type Credentials, readName } from "../players/new-player";
import { isStandIn } from "../players/token";
import { quote } from "../refusal";
import type { PlayerSummary } from "../store/operator/listings";
import type { Maintenance } from "../store/operator/maintenance";
import { databaseCommand, type DatabaseFlags, databaseOf, print, readId } from "./database-command";
import { formatAmount, formatJson, formatTable, formatTime } from "./format";
import { deleteShowingProgress } from "./progress";

const ID_HELP = 'the id that "player list" shows';

export const playerCommand = new Command("player")
  .description("add, list, reset or remove players")
  .addCommand(
    databaseCommand("add")
      .description("add a player for each name, or one with none, and print their ids and tokens")
      .argument("[name...]", "put a name that has spaces in quotes")
      .action(add),
  )
  .addCommand(databaseCommand("list").description("list the players, and what each one holds").action(list))
  .addCommand(
    databaseCommand("reset")
      .description("give a player a new token, and end the old one")
      .argument("<id>", ID_HELP, readId)
      .action(reset),
  )
  .addCommand(
    databaseCommand("remove")
      .description("delete a player and all their sessions")
      .argument("<id>", ID_HELP, readId)
      .option("--yes", "do it; there is no way back")
      .action(remove),
  );

async function add(typedNames: string[], flags: DatabaseFlags, command: Command): Promise<void> {
  const names = typedNames.length === 0 ? [null] : typedNames.map(requireName);
  const { dialectFor } = await import("../store/location.js");
  const dialect = dialectFor(databaseOf(command));
  // Adding players before the first start is usual, but so is a mistyped path.
  if (!dialect.exists()) console.error(`Making a new database, ${dialect.label}.`);
  printTokens(flags, await maintain(command, (maintenance) => maintenance.addPlayers(names)));
}

function requireName(typed: string, index: number): string {
  const name = readName(typed, `name ${index + 1}`);
  if (name === null) throw new Error(`Name ${index + 1} is blank, so nobody was added. Leave it out.`);
  return name;
}

async function list({ json }: DatabaseFlags, command: Command): Promise<void> {
  const players = (await readPlayers(command)).map(({ id, createdAt, lastActiveAt, sessions, events, name }) => ({
    id,
    createdAt: formatTime(createdAt),
    lastActiveAt: lastActiveAt === null ? null : formatTime(lastActiveAt),
    sessions,
    events,
    name,
  }));
  if (json) return players.forEach((player) => console.log(formatJson(player)));
  const rows = players.map(({ name, ...rest }) => [
    ...Object.values(rest).map((value) => value ?? "never"),
    name ?? "",
  ]);
  console.log(formatTable([["id", "created", "last active", "sessions", "events", "name"], ...rows]));
}

async function reset(id: string, flags: DatabaseFlags, command: Command): Promise<void> {
  const player = await findPlayer(id, command);
  if (isStandIn(player.tokenHash)) {
    throw new Error(`Player ${id} signs in through the app's own login, so only the app can end their tokens.`);
  }
  printTokens(flags, [{ player, token: await maintain(command, (maintenance) => maintenance.resetToken(id)) }]);
}

async function remove(id: string, flags: DatabaseFlags & { yes?: boolean }, command: Command): Promise<void> {
  const held = await findPlayer(id, command);
  if (!flags.yes) throw new Error(`This would delete player ${id} and ${formatAmount(held)}. Add --yes to do it.`);
  const deleted = await maintain(command, (maintenance) => deleteShowingProgress(maintenance.removePlayer(id), held));
  print(flags, { id, ...deleted }, `Deleted player ${id} and ${formatAmount(deleted)}.`);
}

/** Each player has lines of their own, which can be cut out and sent to them. */
function printTokens(flags: DatabaseFlags, issued: readonly Credentials[]): void {
  for (const [index, { player, token }] of issued.entries()) {
    const fields = { id: player.id, name: player.name, token };
    const rows = Object.entries(fields).flatMap(([field, value]) => (value === null ? [] : [[field, value]]));
    print(flags, fields, (index === 0 ? "" : "\n") + formatTable(rows));
  }
}

export async function findPlayer(id: string, command: Command): Promise<PlayerSummary> {
  const [player] = await readPlayers(command, id);
  if (player) return player;
  throw new Error(`There is no player ${quote(id)}. Give ${ID_HELP}.`);
}

async function readPlayers(command: Command, id?: string): Promise<PlayerSummary[]> {
  const { listPlayers } = await import("../store/operator/listings.js");
  return listPlayers(databaseOf(command), id);
}

async function maintain<Result>(
  command: Command,
  work: (maintenance: Maintenance) => Promise<Result>,
): Promise<Result> {
  const { Maintenance } = await import("../store/operator/maintenance.js");
  return Maintenance.run(databaseOf(command), work);
}
