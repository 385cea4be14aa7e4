/** Virtual time, in milliseconds. Timers that are due together fire in the order in which they were set. */
export class Clock {
  now = 0;
  /** The next to fire is first. Few are set at once: about one a worker, and one for each waiting retry. */
  private readonly timers: { at: number; fire(): void }[] = [];

  after(ms: number, fire: () => void): void {
    const at = this.now + ms;
    const before = this.timers.findLastIndex((timer) => timer.at <= at);
    this.timers.splice(before + 1, 0, { at, fire });
  }

  every(ms: number, fire: () => void): void {
    this.after(ms, () => {
      fire();
      this.every(ms, fire);
    });
  }

  /** Fires what is due up to `time`. It stops early, between two instants, once `enough` says so. */
  runTo(time: number, enough: () => boolean = () => false): void {
    for (let next = this.timers[0]; next && next.at <= time; next = this.timers[0]) {
      if (next.at > this.now && enough()) return;
      this.timers.shift();
      this.now = next.at;
      next.fire();
    }
    if (!enough()) this.now = Math.max(this.now, time);
  }
}
