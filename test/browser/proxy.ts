import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { buffer, text } from "node:stream/consumers";
import type { Json } from "../support/transports";
import { excuseConsoleErrors } from "./browser";

/**
 * What becomes of an operation: it is cut off before the server sees it, swallowed without a word, answered with an
 * error of that code, held back, or carried out with its reply dropped or held back. Healing lets go what is held.
 */
type Fault = "cut" | "swallow" | "delay request" | "drop reply" | "delay reply" | { refuse: string };

/** A named operation as the browser sent it. */
interface Operation {
  name: string;
  path: string;
  token?: string;
  cookie?: string;
  variables: Json;
  /** The server's, whether or not it reached the browser. */
  reply?: string;
}

/** A bad network between the browser and a server, both on loopback. */
export class FaultyProxy {
  url: string;
  /** The names of the operations that have met a fault. */
  readonly harmed: string[] = [];
  readonly operations: Operation[] = [];
  private faults: [RegExp, Fault][] = [];
  private delayed: (() => void)[] = [];
  private socketFault?: "swallow" | "block";
  private readonly connections: Socket[] = [];
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer(
    (incoming, reply) => void this.relay(incoming, reply).catch(() => reply.destroy()),
  );

  /** `target` may be changed, as when the server is started on another database. */
  private constructor(public target: { port: number }) {
    this.server.on("connection", (socket) => this.connections.push(socket));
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

  get bytesToBrowser() {
    return this.connections.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
  }

  sent(name: string) {
    return this.operations.filter((operation) => operation.name === name);
  }

  /** Applies to operations by their names. */
  harm(operations: RegExp, fault: Fault) {
    this.faults.push([operations, fault]);
  }

  /** Sockets stay open and carry nothing, and new ones are never answered. */
  swallowSockets() {
    this.socketFault = "swallow";
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  /** As a school's proxy does, which lets requests through. */
  blockSockets() {
    this.socketFault = "block";
    this.cutSockets();
  }

  cutSockets() {
    for (const socket of this.sockets) socket.destroy();
  }

  /** What was swallowed stays lost. */
  heal() {
    for (const release of this.delayed) release();
    [this.faults, this.delayed, this.socketFault] = [[], [], undefined];
  }

  close() {
    this.cutSockets();
    this.server.close().closeAllConnections();
  }

  private async relay(incoming: IncomingMessage, reply: ServerResponse) {
    const body = await text(incoming);
    const name = /^\{"query":"(?:query|mutation) (\w+)/.exec(body)?.[1];
    const { method, url: path, headers } = incoming;
    const token = headers.authorization?.replace("Bearer ", "");
    const operation: Operation = name && {
      name,
      path,
      token,
      cookie: headers.cookie,
      variables: JSON.parse(body).variables,
    };
    if (operation) this.operations.push(operation);
    const harm = name && this.faults.find(([operations]) => operations.test(name));
    const fault = harm?.[1];
    if (fault === "delay request") await new Promise<void>((resolve) => this.delayed.push(resolve));
    if (fault === "cut") reply.destroy();
    else if (typeof fault === "object")
      reply.end(JSON.stringify({ errors: [{ message: "Refused.", extensions: { code: fault.refuse } }] }));
    else if (fault !== "swallow") {
      const outgoing = request({ host: "127.0.0.1", port: this.target.port, method, path, headers, agent: false });
      const [answer] = (await once(outgoing.end(body), "response")) as [IncomingMessage];
      const content = await buffer(answer);
      if (operation) operation.reply = content.toString();
      const deliver = () => reply.writeHead(answer.statusCode, answer.headers).end(content);
      if (fault === "drop reply") reply.destroy();
      else if (fault === "delay reply" && this.faults.includes(harm)) this.delayed.push(deliver);
      else deliver();
    }
    if (fault) this.harmed.push(name);
  }

  private tunnel({ url, headers }: IncomingMessage, browser: Socket) {
    if (this.socketFault === "block") return browser.destroy();
    const ends = this.socketFault ? [browser] : [browser, connect(this.target.port, "127.0.0.1")];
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
