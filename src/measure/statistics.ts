export type Interval = [low: number, high: number];

const z95 = 1.959963984540054;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** Wilson's 95% interval for a share seen in `n` independent trials. */
export function wilson(share: number, n: number): Interval {
  const pull = z95 ** 2 / n;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (z95 * Math.sqrt((share * (1 - share)) / n + pull / (4 * n))) / (1 + pull);
  return [share === 0 ? 0 : centre - half, share === 1 ? 1 : centre + half];
}

/**
 * A 95% interval from each task's mean score. Repeats of a task are not independent, so they
 * count only for as many trials as the spread between tasks supports. One repeat gives Wilson's.
 */
export function accuracyInterval(taskMeans: readonly number[], repeats: number): Interval {
  const share = mean(taskMeans);
  const spread = mean(taskMeans.map((value) => (value - share) ** 2));
  const trialsPerTask = share === 0 || share === 1 ? 1 : Math.min(repeats, (share * (1 - share)) / spread);
  return wilson(share, taskMeans.length * trialsPerTask);
}

/** The exact two-sided sign test: how often would a fair coin split at least this unevenly? */
export function signTest(wins: number, losses: number): number {
  const n = wins + losses;
  // In logarithms, since 2^-n underflows past a thousand tasks.
  let logTerm = -n * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(wins, losses); k += 1) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The points that no other beats on one measure without losing on the other, cheapest first. */
export function frontier<T extends { cost: number; accuracy: number }>(points: readonly T[]): T[] {
  const beats = (a: T, b: T): boolean =>
    a.cost <= b.cost && a.accuracy >= b.accuracy && (a.cost < b.cost || a.accuracy > b.accuracy);
  return points
    .filter((point) => !points.some((other) => beats(other, point)))
    .sort((a, b) => a.cost - b.cost);
}
