// Runs a JavaScript solution for `check`. The requests and replies are described in ../harness.ts.
// Each request is served in a new context, so not even a changed prototype or an undeclared variable is left over.
const { spawnSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { connect } = require("node:net");
const { dirname } = require("node:path");
const { createInterface } = require("node:readline");
const { pathToFileURL } = require("node:url");
const { inspect, types } = require("node:util");
const vm = require("node:vm");

const LONGEST_TEXT = 200;
const INNERMOST_BRACKETS = /[[{][^[\]{}]*[\]}]/;
/** A new context has the language's own globals. These are the ones that Node.js adds and solutions use. */
// prettier-ignore
const NODE_GLOBALS = [
  "console", "process", "Buffer", "structuredClone", "performance", "queueMicrotask", "URL", "TextEncoder",
  "TextDecoder", "setTimeout", "clearTimeout", "setInterval", "clearInterval", "setImmediate",
];

const [copyPath, path] = process.argv.splice(2);
const source = readFileSync(copyPath, "utf8");
const key = process.env.CHECK_KEY;
/** These work even if a solution replaces `write`. */
const printers = [process.stdout, process.stderr].map((stream) => stream.write.bind(stream));
const requireBeside = createRequire(path);
const declaredSolution = `typeof solution === "function" ? solution : undefined`;

function scriptLoader() {
  const script = new vm.Script(source, { filename: path });
  const finder = new vm.Script(declaredSolution);
  return (context) => {
    const module = { exports: {} };
    const paths = { __filename: path, __dirname: dirname(path) };
    Object.assign(context, paths, { module, exports: module.exports, require: requireBeside });
    script.runInContext(context, { displayErrors: false });
    return finder.runInContext(context) ?? module.exports?.solution ?? module.exports;
  };
}

async function loadModule(context) {
  const module = new vm.SourceTextModule(`${source}\n;export const declaredSolution$ = ${declaredSolution};`, {
    context,
    identifier: path,
    initializeImportMeta: (meta) => (meta.url = pathToFileURL(path).href),
  });
  await module.link((specifier) => {
    const imported = requireBeside(specifier);
    const members = { default: imported, ...imported };
    const names = Object.keys(members);
    const link = new vm.SyntheticModule(names, () => names.forEach((name) => link.setExport(name, members[name])), {
      context,
    });
    return link;
  });
  await module.evaluate();
  return module.namespace.declaredSolution$ ?? module.namespace.solution ?? module.namespace.default;
}

/** The judge runs a sloppy script, so a file is taken for a module only when it cannot be one. */
function chooseLoader() {
  try {
    return scriptLoader();
  } catch (error) {
    if (!path.endsWith(".mjs") && !/\b(import|export|await)\b/.test(error.message)) throw error;
    // A module's syntax error carries no line, but Node's own check prints one.
    const { status, stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: source });
    if (status === 0) return loadModule;
    const [, line, message] = /^\[stdin\]:(\d+)$.*^SyntaxError: (.*?)$/ms.exec(stderr);
    throw Object.assign(new SyntaxError(message), { stack: `${path}:${line}` });
  }
}

function describe(solution) {
  if (typeof solution !== "function") return { solutions: [] };
  let list = /\((.*?)\)/s.exec(String(solution).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ""))?.[1] ?? "";
  // A comma inside a default value, as in `steps = [1, -1]`, starts no parameter.
  while (INNERMOST_BRACKETS.test(list)) list = list.replace(INNERMOST_BRACKETS, "_");
  const texts = list.split(",").filter((text) => text.trim());
  const parameters = texts.map((text) => ({
    name: /[\p{ID_Continue}$]+/u.exec(text)?.[0],
    optional: true,
    rest: text.trim().startsWith("..."),
  }));
  return { solutions: [{ parameters }] };
}

const show = (value) => inspect(value, { breakLength: Infinity }).slice(0, LONGEST_TEXT);

function failed(error) {
  if (!types.isNativeError(error)) return { error: `Uncaught ${show(error)}` };
  const [, ...frames] = String(error.stack).split(`${path}:`);
  const lines = frames.map((frame) => parseInt(frame));
  return { error: String(error).slice(0, LONGEST_TEXT), line: lines[0], outermostLine: lines.at(-1) };
}

let load;
async function serve(request) {
  try {
    for (const file of Object.keys(requireBeside.cache)) delete requireBeside.cache[file];
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    for (const name of NODE_GLOBALS) context[name] = globalThis[name];
    context.global = context;
    // The arguments are made in the solution's context, so that they are instances of its own Array.
    const parse = context.JSON.parse;
    load ??= chooseLoader();
    const solution = await load(context);
    if (request === "describe") return describe(solution);
    for (const print of printers) print(key);
    const value = solution(...parse(request.slice(request.indexOf(" "))));
    return { returned: Number.isFinite(value) ? value : show(value) };
  } catch (error) {
    return failed(error);
  }
}

// What the solution prints must be out before it hangs or crashes, and a flood must wait instead of piling up here.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
// The answer is what `solution` returns. What a timer or a promise throws later must not be blamed on another case.
process.on("uncaughtException", () => {});

const channel = connect({ host: "127.0.0.1", port: process.env.CHECK_PORT, noDelay: true });
channel.write(`${key}\n`);
createInterface({ input: channel }).on("line", async (request) => {
  channel.write(`${JSON.stringify(await serve(request))}\n`);
});
