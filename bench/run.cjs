// Usage: npm run bench [-- suite...]
const { readdirSync } = require("node:fs");
const { cpus } = require("node:os");
const { basename, join } = require("node:path");
const { elapsed, printSummary } = require("./support/measure.cjs");
const { cleanUp } = require("./support/processes.cjs");

const SUITES = readdirSync(join(__dirname, "suites")).map((file) => basename(file, ".cjs"));

async function main(names) {
  const unknown = names.find((name) => !SUITES.includes(name));
  if (unknown) throw new Error(`There is no suite ${unknown}. Choose from ${SUITES.join(", ")}.`);
  console.log(`Node.js ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) {
    console.log(`\n## ${name}`);
    const milliseconds = await elapsed(() => require(`./suites/${name}.cjs`)().finally(cleanUp));
    console.log(`(${name} took ${(milliseconds / 1_000).toFixed()} s)`);
  }
  printSummary();
}

main(process.argv.length > 2 ? process.argv.slice(2) : SUITES).catch((error) => {
  console.error(error);
  process.exit(1);
});
