import { Requester } from "../../src/concurrency/requester";

export function requesterAt(address: string, playerId?: string) {
  const requester = new Requester(address);
  requester.belongsTo(playerId);
  return requester;
}
