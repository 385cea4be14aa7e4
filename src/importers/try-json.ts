/** Undefined if it is not JSON. It stands apart from `json.ts`, so that an island need not load a parser for it. */
export function tryJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
