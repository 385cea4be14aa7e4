/** Tasks done and time left, on stderr: one changing line in a terminal, a line a task in a log. */
export class Progress {
  private readonly started = Date.now();
  private done = 0;
  private recorded = 0;

  constructor(private readonly total: number) {}

  /** A task that the file already held takes no time, so it stays out of the estimate. */
  finish(neededServer: boolean, detail: string): void {
    this.done += 1;
    if (!neededServer) return;
    this.recorded += 1;
    const seconds = Math.round(
      (((Date.now() - this.started) / this.recorded) * (this.total - this.done)) / 1000,
    );
    const left = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const line = `${this.done}/${this.total} tasks, ${detail}, about ${left} left`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  }

  end(): void {
    if (process.stderr.isTTY && this.recorded > 0) process.stderr.write("\n");
  }
}
