import { networkInterfaces } from "node:os";

/** Nobody can open 0.0.0.0, so a server that listens everywhere names each address that the machine has. */
export function pageAddresses(url: string, publicUrl?: string): string[] {
  if (publicUrl) return [publicUrl];
  const { hostname, port, origin } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [`${origin}/`];
  const own = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
  const reachable = own.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
  return (reachable.length > 0 ? reachable : ["localhost"]).map((host) => new URL(`http://${host}:${port}`).href);
}
