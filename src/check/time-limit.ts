/** A limit is reviewed this often, so work that is done sooner pays nothing for the measuring. */
const REVIEW_MS = 2_000;
const SAMPLE_MS = 50;
const SAMPLE_VALID_MS = 1_000;
/** However busy the machine is, a limit lasts at most ten times as long. */
const LEAST_SHARE = 0.1;

/** A time limit that runs more slowly while other programs keep the machine busy, so that they decide no verdict. */
export class TimeLimit {
  private countedUntil = performance.now();

  constructor(private leftMs: number) {}

  isReached(): boolean {
    const elapsed = performance.now() - this.countedUntil;
    if (this.leftMs > 0 && elapsed >= Math.min(this.leftMs, REVIEW_MS)) {
      this.countedUntil += elapsed;
      this.leftMs -= elapsed * cpuShare();
    }
    return this.leftMs <= 0;
  }
}

let sample = { share: 1, takenAt: -Infinity };

/**
 * How much of a core a busy process gets just now. This one keeps busy for a moment to find out, because Node.js cannot
 * read a child's CPU time, and a solution that is blocked for ever would use none.
 */
function cpuShare(): number {
  const start = performance.now();
  if (start - sample.takenAt < SAMPLE_VALID_MS) return sample.share;

  const before = process.cpuUsage();
  let now = start;
  while (now - start < SAMPLE_MS) now = performance.now();
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1_000 / (now - start);
  sample = { share: Math.min(1, Math.max(LEAST_SHARE, share)), takenAt: now };
  return sample.share;
}
