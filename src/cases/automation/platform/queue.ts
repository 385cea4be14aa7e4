import type { Clock } from "./clock";

const mostBuckets = 240;

/** First in, first out. It charts its own depth in a fixed amount of room, however long it runs. */
export class Queue<Item> {
  private readonly items: Item[] = [];
  private bucketMs = 250;
  private peaks: number[] = [0];
  private noted = 0;

  constructor(private readonly clock: Clock) {}

  get depth(): number {
    return this.items.length;
  }

  add(item: Item): void {
    this.items.push(item);
  }

  take(): Item | undefined {
    return this.items.shift();
  }

  /** Called once free workers have taken their share, so that an item that never waited does not show. */
  note(): void {
    while (this.clock.now >= this.bucketMs * mostBuckets) this.halve();
    const bucket = Math.floor(this.clock.now / this.bucketMs);
    while (this.peaks.length <= bucket) this.peaks.push(this.noted);
    this.noted = this.depth;
    this.peaks[bucket] = Math.max(this.peaks[bucket] ?? 0, this.noted);
  }

  /** Its greatest depth in each of a row of equal stretches of time. */
  depths(): { bucketMs: number; peaks: readonly number[] } {
    this.note();
    return { bucketMs: this.bucketMs, peaks: this.peaks };
  }

  private halve(): void {
    const old = this.peaks;
    this.peaks = old.flatMap((peak, index) =>
      index % 2 === 0 ? Math.max(peak, old[index + 1] ?? this.noted) : [],
    );
    this.bucketMs *= 2;
  }
}
