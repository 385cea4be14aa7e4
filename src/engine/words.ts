import { distance } from "fastest-levenshtein";
import { InputError } from "./input-error";

export function count(n: number, one: string, many: string = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function list(items: readonly string[], last: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

/** The known name that a misspelt one most likely means. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < candidate.length) [best, least] = [candidate, edits];
  }
  return best;
}

export function unknownName(what: string, name: string, known: readonly string[]): string {
  const start = `There is no ${what} "${clip(name, 60)}".`;
  if (known.length === 0) return start;
  if (known.length > 12) return `${start} The choices run from ${known[0]} to ${known.at(-1)}.`;
  return `${start} Choose ${list(known, "or")}.`;
}

/** The item of that name, or an error that lists the choices. */
export function findNamed<T>(
  what: string,
  name: string,
  items: readonly T[],
  nameOf: (item: T) => string,
): T {
  const found = items.find((item) => nameOf(item) === name);
  if (found === undefined) throw new InputError(unknownName(what, name, items.map(nameOf)));
  return found;
}
