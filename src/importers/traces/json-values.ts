import { InputError } from "../../engine/input-error";
import { firstSyntaxFault } from "../json";
import { placeIn } from "../place";
import { tryJson } from "../try-json";

export const largestTraceMegabytes = 128;

export function refuseLargeTrace(size: number, file: string): void {
  if (size > largestTraceMegabytes * 1024 * 1024)
    throw new InputError(`${file}: the file is over the limit of ${largestTraceMegabytes} MB.`);
}

/** Deeper than other files may go: OTLP spends four levels on each level of an attribute. */
const deepestTrace = 200;
/** Memory follows the number of objects more closely than the number of bytes. */
const mostContainers = 10_000_000;

interface Scanned {
  end: number;
  state: "closed" | "open" | "too-deep";
  containers: number;
  /** Where the numbers are that must be read as text. */
  asText: [number, number][];
}

/** The offset after the string that opens at `start`, or -1 if it never closes. */
function stringEnd(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before -= 1;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return -1;
}

const numberToken = /-?\d[\d.eE+-]*|(NaN|-?Infinity)/y;

export function isLongInteger(digits: string): boolean {
  return /^-?[1-9]\d{15,}$/.test(digits) && !Number.isSafeInteger(Number(digits));
}

/** Finds the end of the object or list that opens at `start`, without building it. */
function scan(text: string, start: number): Scanned {
  const found: Scanned = { end: text.length, state: "open", containers: 0, asText: [] };
  let depth = 0;
  for (let at = start; at >= 0 && at < text.length; ) {
    const character = text.charAt(at);
    if (character === '"') {
      at = stringEnd(text, at);
    } else if (
      (character >= "0" && character <= "9") ||
      character === "-" ||
      character === "N" ||
      character === "I"
    ) {
      numberToken.lastIndex = at;
      const [token = character, notANumber] = numberToken.exec(text) ?? [];
      const end = at + token.length;
      if (notANumber || (token.length > 15 && isLongInteger(token))) found.asText.push([at, end]);
      at = end;
    } else {
      at += 1;
      if (character === "{" || character === "[") {
        found.containers += 1;
        if (++depth > deepestTrace) return { ...found, end: at, state: "too-deep" };
      } else if ((character === "}" || character === "]") && --depth === 0) {
        return { ...found, end: at, state: "closed" };
      }
    }
  }
  return found;
}

function rewrite(
  text: string,
  start: number,
  { end, asText }: Scanned,
  change: (token: string) => string,
): string {
  const pieces: string[] = [];
  let from = start;
  for (const [first, last] of asText) {
    pieces.push(text.slice(from, first), change(text.slice(first, last)));
    from = last;
  }
  pieces.push(text.slice(from, end));
  return pieces.join("");
}

/**
 * Undefined if it is not JSON. Long integers become text, since they are ids and rounding would merge them.
 * So do NaN and Infinity, which Python writes although JSON has neither.
 */
function parseScanned(text: string, start: number, scanned: Scanned): unknown {
  if (scanned.state !== "closed") return undefined;
  return tryJson(rewrite(text, start, scanned, (token) => `"${token}"`));
}

/** The object or list that a string holds as JSON. Anything else comes back as it is. */
export function unpack(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim();
  if (!/^[[{]/.test(text)) return value;
  const scanned = scan(text, 0);
  if (scanned.end < text.length || scanned.containers > mostContainers) return value;
  return parseScanned(text, 0, scanned) ?? value;
}

export interface Placed {
  value: unknown;
  offset: number;
}

/** Reads one JSON document, JSON Lines, or documents printed one after another. */
export function readJsonValues(text: string, file: string, onProgress?: (share: number) => void): Placed[] {
  const values: Placed[] = [];
  const next = /[^\s,]/g;
  let containers = 0;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const offset = match.index;
    if (match[0] !== "{" && match[0] !== "[")
      throw new InputError(`${file}:${placeIn(text, offset)} This is not a JSON object or list.`);
    const scanned = scan(text, offset);
    containers += scanned.containers;
    if (containers > mostContainers)
      throw new InputError(
        `${file}: the file holds over ${mostContainers / 1e6} million objects and lists, which is the limit.`,
      );
    const value = parseScanned(text, offset, scanned);
    if (value === undefined) throw new InputError(`${file}:${whyUnread(text, offset, scanned)}`);
    values.push({ value, offset });
    next.lastIndex = scanned.end;
    onProgress?.(scanned.end / text.length);
  }
  return values;
}

function whyUnread(text: string, start: number, scanned: Scanned): string {
  const { state } = scanned;
  // A stand-in of the same length keeps the place, and keeps NaN from taking the blame.
  const piece = rewrite(text, start, scanned, ({ length }) => "1".repeat(length)).trimEnd();
  const fault = firstSyntaxFault(piece);
  if (state === "closed" || fault.end < piece.length) {
    // In JSON Lines, a line that stops short is only noticed where the next begins.
    const lineEnd = piece.indexOf("\n");
    const stopsShort = lineEnd > 1 && fault.end >= lineEnd && piece[lineEnd + 1] === piece[0];
    return stopsShort
      ? `${placeIn(text, start + lineEnd)} The line is cut off: it ends before its JSON does.`
      : `${placeIn(text, start + fault.offset)} This is not JSON: ${fault.cause}.`;
  }
  const place = placeIn(text, start + piece.length);
  return state === "too-deep"
    ? `${place} Values are nested more than ${deepestTrace} deep, which is the limit.`
    : `${place} The file is cut off: it ends before its JSON does. Export it again${start > 0 ? ", or remove the last record" : ""}.`;
}
