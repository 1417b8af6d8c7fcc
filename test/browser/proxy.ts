import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { excuseConsoleErrors } from "./browser";

/**
 * What becomes of an operation: it is cut off before the server sees it, swallowed without a word, answered with an
 * error of that code, held back, or carried out with its reply dropped or held back. Mending lets go what is held.
 */
type Fault = "cut" | "swallow" | "delay request" | "drop reply" | "delay reply" | { refuse: string };

/** A bad network between the browser and a server, both on loopback. */
export class FaultyProxy {
  url: string;
  /** The names of the operations that have met a fault. */
  readonly harmed: string[] = [];
  private faults: [RegExp, Fault][] = [];
  private delayed: (() => void)[] = [];
  private swallowsSockets = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer(
    (incoming, reply) => void this.relay(incoming, reply).catch(() => reply.destroy()),
  );

  /** `target` may be changed, as when the server is started on another database. */
  private constructor(public target: { port: number }) {
    this.server.on("upgrade", (incoming, socket: Socket) => this.tunnel(incoming, socket));
  }

  static async before(target: { port: number }) {
    excuseConsoleErrors(/WebSocket connection to .* failed|net::ERR_|status of 401/);
    const proxy = new FaultyProxy(target);
    await once(proxy.server.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
    open.push(proxy);
    return proxy;
  }

  /** Applies to operations by their names. */
  harm(operations: RegExp, fault: Fault) {
    this.faults.push([operations, fault]);
  }

  /** Sockets stay open and carry nothing, and new ones are never answered. */
  swallowSockets() {
    this.swallowsSockets = true;
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  cutSockets() {
    for (const socket of this.sockets) socket.destroy();
  }

  /** What was swallowed stays lost. */
  mend() {
    for (const release of this.delayed) release();
    [this.faults, this.delayed, this.swallowsSockets] = [[], [], false];
  }

  close() {
    this.cutSockets();
    this.server.close().closeAllConnections();
  }

  private async relay(incoming: IncomingMessage, reply: ServerResponse) {
    const body = await text(incoming);
    const name = /^\{"query":"(?:query|mutation) (\w+)/.exec(body)?.[1];
    const harm = name && this.faults.find(([operations]) => operations.test(name));
    const fault = harm?.[1];
    if (fault === "delay request") await new Promise<void>((resolve) => this.delayed.push(resolve));
    if (fault === "cut") reply.destroy();
    else if (typeof fault === "object")
      reply.end(JSON.stringify({ errors: [{ message: "Refused.", extensions: { code: fault.refuse } }] }));
    else if (fault !== "swallow") {
      const { method, url: path, headers } = incoming;
      const outgoing = request({ host: "127.0.0.1", port: this.target.port, method, path, headers, agent: false });
      const [answer] = (await once(outgoing.end(body), "response")) as [IncomingMessage];
      const deliver = () => answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      if (fault === "drop reply") reply.destroy();
      else if (fault === "delay reply" && this.faults.includes(harm)) this.delayed.push(deliver);
      else deliver();
    }
    if (fault) this.harmed.push(name);
  }

  private tunnel({ url, headers }: IncomingMessage, browser: Socket) {
    const ends = this.swallowsSockets ? [browser] : [browser, connect(this.target.port, "127.0.0.1")];
    for (const end of ends) {
      this.sockets.add(end);
      end.on("error", () => {}).on("close", () => ends.forEach((other) => other.destroy()));
    }
    const lines = Object.entries(headers).map(([header, value]) => `${header}: ${value}\r\n`);
    ends[1]?.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    ends[1]?.pipe(browser).pipe(ends[1]);
  }
}

const open: FaultyProxy[] = [];
afterEach(() => open.splice(0).forEach((proxy) => proxy.close()));
