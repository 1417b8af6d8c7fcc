import { Command } from "commander";
import { quote } from "../refusal";
import type { PlayerSummary } from "../store/operator/listings";
import type { Maintenance } from "../store/operator/maintenance";
import { databaseCommand, type DatabaseFlags, databaseOf, print } from "./database-command";
import { formatAmount, formatTable } from "./format";
import { deleteShowingProgress } from "./progress";

const ID_HELP = 'the id that "player list" shows';

export const playerCommand = new Command("player")
  .description("add, list, reset or remove players")
  .addCommand(databaseCommand("add").description("add a player, and print their id and token").action(add))
  .addCommand(databaseCommand("list").description("list the players, and what each one holds").action(list))
  .addCommand(
    databaseCommand("reset")
      .description("give a player a new token, and end the old one")
      .argument("<id>", ID_HELP)
      .action(reset),
  )
  .addCommand(
    databaseCommand("remove")
      .description("delete a player and all their sessions")
      .argument("<id>", ID_HELP)
      .option("--yes", "do it; there is no way back")
      .action(remove),
  );

async function add(flags: DatabaseFlags, command: Command): Promise<void> {
  const { dialectFor } = await import("../store/connect.js");
  const dialect = dialectFor(databaseOf(command));
  // Adding players before the first start is usual, but so is a mistyped path.
  if (!dialect.exists()) console.error(`Making a new database, ${dialect.label}.`);
  const { player, token } = await maintain(command, (maintenance) => maintenance.addPlayer());
  printToken(flags, player.id, token);
}

async function list({ json }: DatabaseFlags, command: Command): Promise<void> {
  const players = (await readPlayers(command)).map(({ id, createdAt, lastActiveAt, sessions, events }) => ({
    id,
    createdAt: new Date(createdAt).toISOString(),
    lastActiveAt: lastActiveAt === null ? null : new Date(lastActiveAt).toISOString(),
    sessions,
    events,
  }));
  if (json) return players.forEach((player) => console.log(JSON.stringify(player)));
  const rows = players.map((player) => Object.values(player).map((value) => value ?? "never"));
  console.log(formatTable([["id", "created", "last active", "sessions", "events"], ...rows]));
}

async function reset(typedId: string, flags: DatabaseFlags, command: Command): Promise<void> {
  const { id } = await findPlayer(typedId, command);
  printToken(flags, id, await maintain(command, (maintenance) => maintenance.resetToken(id)));
}

async function remove(typedId: string, flags: DatabaseFlags & { yes?: boolean }, command: Command): Promise<void> {
  const { id, ...held } = await findPlayer(typedId, command);
  if (!flags.yes) throw new Error(`This would delete player ${id} and ${formatAmount(held)}. Add --yes to do it.`);
  const deleted = await maintain(command, (maintenance) => deleteShowingProgress(maintenance.removePlayer(id), held));
  print(flags, { id, ...deleted }, `Deleted player ${id} and ${formatAmount(deleted)}.`);
}

function printToken(flags: DatabaseFlags, id: string, token: string): void {
  print(flags, { id, token }, `id     ${id}\ntoken  ${token}`);
}

async function findPlayer(id: string, command: Command): Promise<PlayerSummary> {
  const [player] = await readPlayers(command, id.trim().toLowerCase());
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
