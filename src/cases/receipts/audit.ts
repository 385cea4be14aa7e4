import type { AuditLine } from "./content";

/** Rounded down, so that a figure on show never seems to reach a threshold that it missed. */
export function showProbability(probability: number | null): string {
  return probability === null
    ? "unknown"
    : (Math.floor(probability * 1000) / 1000).toFixed(3);
}

/** An audit line's fields, as the log prints and exports them. */
export function auditFields(line: AuditLine): Record<string, string> {
  const { receipt, from, read, probability, route, by, result } = line;
  const text = (value: string | number | null | undefined): string =>
    String(value ?? "none");
  return {
    receipt,
    from,
    vendor: text(read?.vendor),
    date: text(read?.date),
    amount: text(read?.amount),
    currency: text(read?.currency),
    label: text(read?.label),
    stated: text(read?.confidence),
    tokens: showProbability(probability),
    route,
    by,
    reason: text(read?.reason),
    result,
  };
}

/** Folds case and full-width letters, which a Japanese keyboard types. */
const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

/** Every word must be found. `from:ines` looks in that field alone, and a leading minus leaves matches out. */
export function searchAudit(lines: readonly AuditLine[], query: string): AuditLine[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return lines.filter((line) => {
    const fields = new Map(
      Object.entries(auditFields(line)).map(([name, value]) => [name, fold(value)]),
    );
    const has = (word: string): boolean => {
      const [name = "", ...rest] = word.split(":");
      const field = rest.length > 0 ? fields.get(name) : undefined;
      return (
        field?.includes(rest.join(":")) ??
        [...fields.values()].some((value) => value.includes(word))
      );
    };
    return words.every((word) => (/^-[^0-9]/.test(word) ? !has(word.slice(1)) : has(word)));
  });
}
