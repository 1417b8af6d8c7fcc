import { execFile, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { newFolder } from "../support/database";
import { ANSWERS, MUTATION, QUERY } from "../support/operations";
import { sharedServer } from "../support/shared-server";

const { server } = sharedServer();

const PROGRAMS = {
  java: [
    "Client.java",
    `import java.net.URI;
import java.net.http.*;
public class Client {
  public static void main(String[] args) throws Exception {
    var client = HttpClient.newHttpClient();
    for (var body : new String[] { args[1], args[2] }) {
      var request = HttpRequest.newBuilder(URI.create(args[0])).header("Content-Type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(body)).build();
      System.out.print(client.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }
  }
}`,
  ],
  python3: [
    "client.py",
    `import sys, urllib.request
for body in sys.argv[2:]:
    request = urllib.request.Request(sys.argv[1], body.encode(), {"Content-Type": "application/json"})
    print(urllib.request.urlopen(request).read().decode(), end="")`,
  ],
};

for (const [command, [name, source]] of Object.entries(PROGRAMS)) {
  const isMissing = !process.env.CI && spawnSync(command, ["--version"]).error;
  (isMissing ? test.skip : test)(`a query and a mutation work from the standard client of ${command}`, async () => {
    const file = join(newFolder(), name);
    writeFileSync(file, source);
    const bodies = [QUERY, MUTATION].map((query) => JSON.stringify({ query }));
    const { stdout } = await promisify(execFile)(command, [file, server.url, ...bodies]);
    const lines = stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).data)).toEqual(ANSWERS);
  });
}
