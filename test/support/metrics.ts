export const WITH_METRICS = ["--metrics-port", "0"];

export function metricsUrl(server: { output(): string }) {
  return /Metrics are at (\S+)/.exec(server.output())[1];
}

/** Each series of a server that was started `WITH_METRICS`, by its name without the prefix and with its labels. */
export async function metricsOf(server: { output(): string }): Promise<Record<string, number>> {
  const text = await (await fetch(metricsUrl(server))).text();
  return Object.fromEntries(
    Array.from(text.matchAll(/^puzzle_sessions_(\S+) (\S+)$/gm), ([, name, value]) => [name, Number(value)]),
  );
}

export async function admittedBytes(server: { output(): string }) {
  const metrics = await metricsOf(server);
  const [uploads, operations, subscriptions] = ["uploads", "operations", "subscriptions"].map(
    (share) => metrics[`admitted_bytes{share="${share}"}`],
  );
  return { uploads, operations, subscriptions };
}

/** How full a share of memory is, from 0 to 1. */
export async function shareInUse(server: { output(): string }, share: string) {
  const metrics = await metricsOf(server);
  return metrics[`admitted_bytes{share="${share}"}`] / metrics[`allowance_bytes{share="${share}"}`];
}

export const NOTHING_HELD = { uploads: 0, operations: 0, subscriptions: 0 };
