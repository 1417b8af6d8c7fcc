import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { newFolder } from "./database";
import { eventually } from "./helpers";

const stops: (() => unknown)[] = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Starts a real nginx on loopback. `configFor` is given the address to listen at, and gives the `http` block. */
export async function startNginx(configFor: (listen: string) => string) {
  const [folder, port] = [newFolder(), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temporary.join(" ")} ${configFor(`127.0.0.1:${port}`)} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  await once(nginx, "spawn");
  stops.push(() => nginx.kill("SIGKILL"));
  await eventually(() => once(connect(port, "127.0.0.1").end(), "connect"));
  return { origin: `http://127.0.0.1:${port}`, url: `http://127.0.0.1:${port}/graphql` };
}
