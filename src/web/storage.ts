// The browser's storage. Where that is forbidden or full, what is written lasts only until the page is closed.

type Area = "localStorage" | "sessionStorage";

/** APIs under different paths of one origin share its storage, so every name starts with the path, unless that is `/`. */
const PATH = new URL(".", location.href).pathname.replace(/^\/$/, "");

const inMemory = { localStorage: new Map<string, string>(), sessionStorage: new Map<string, string>() };

/** The items whose names start with one prefix. */
export class Namespace {
  private readonly prefix: string;

  constructor(
    private readonly area: Area,
    prefix: string,
    path = PATH,
  ) {
    this.prefix = path + prefix;
  }

  read(name: string): string | null {
    const item = this.prefix + name;
    return inMemory[this.area].get(item) ?? this.use((storage) => storage.getItem(item)) ?? null;
  }

  /** Null removes it. */
  write(name: string, text: string | null): void {
    const item = this.prefix + name;
    inMemory[this.area].delete(item);
    try {
      if (text === null) window[this.area].removeItem(item);
      else window[this.area].setItem(item, text);
    } catch {
      if (text !== null) inMemory[this.area].set(item, text);
    }
  }

  readJson<Value>(name: string): Value | null {
    return JSON.parse(this.read(name) ?? "null") as Value | null;
  }

  writeJson(name: string, value: object): void {
    this.write(name, JSON.stringify(value));
  }

  /** Whether the browser refused to store the item. */
  isVolatile(name: string): boolean {
    return inMemory[this.area].has(this.prefix + name);
  }

  names(): string[] {
    const items = new Set([...(this.use(Object.keys) ?? []), ...inMemory[this.area].keys()]);
    return [...items].filter((item) => item.startsWith(this.prefix)).map((item) => item.slice(this.prefix.length));
  }

  clear(): void {
    for (const name of this.names()) this.write(name, null);
  }

  private use<Value>(read: (storage: Storage) => Value): Value | undefined {
    try {
      return read(window[this.area]);
    } catch {
      return undefined;
    }
  }
}

/** All tabs share these. */
export const browserStorage = new Namespace("localStorage", "puzzle-sessions.");
/** These are one tab's, and are cleared when a player leaves. */
export const tabStorage = new Namespace("sessionStorage", "puzzle-sessions.");
/** GraphiQL's tabs and history, which are cleared when a player leaves. */
export const graphiqlStorage = new Namespace("localStorage", "graphiql:");
