import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between a server and PostgreSQL. After `failOver`, the connections that were open get no answer and no reset. */
export async function startRelay(database: string) {
  let target = new URL(database);
  const pairs: [near: Socket, far: Socket][] = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    pairs.push([near, far]);
    near
      .on("error", () => {})
      .pipe(far)
      .on("error", () => {})
      .pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: Object.assign(new URL(database), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` }).href,
    connections: () => pairs.filter(([, far]) => !far.destroyed).length,
    /** As when a host name is moved, the connections that are open stay where they are. */
    pointAt: (other: string) => void (target = new URL(other)),
    failOver() {
      for (const [near, far] of pairs) {
        near.unpipe();
        far.unpipe().destroy();
      }
    },
    close() {
      for (const socket of pairs.flat()) socket.destroy();
      relay.close();
    },
  };
}
