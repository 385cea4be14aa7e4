/** Models' and users' text must not steer the terminal. */
function plain(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, " ");
}

export function print(...lines: string[]): void {
  process.stdout.write(`${plain(lines.join("\n"))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

/** Says what failed. The command carries on, and then exits 1. */
export function fail(message: string): void {
  warn(message);
  process.exitCode = 1;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_cell, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.replaceAll("\n", " ").padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A row for each item. `columns` gives each heading, and how its cells are made. */
export function tableOf<T>(
  items: readonly T[],
  columns: Record<string, (item: T, index: number) => string>,
): string {
  const cells = Object.values(columns);
  return table([Object.keys(columns), ...items.map((item, index) => cells.map((cell) => cell(item, index)))]);
}

export function stepTable(steps: readonly { id: string; actor: string; summary: string }[]): string {
  return table(steps.map(({ id, actor, summary }) => [id, actor.toUpperCase(), summary]));
}
