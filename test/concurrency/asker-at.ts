import { Asker } from "../../src/concurrency/asker";

export function askerAt(address: string, playerId?: string) {
  const asker = new Asker(address);
  asker.belongsTo(playerId);
  return asker;
}
