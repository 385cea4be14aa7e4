/** What a text holds as JSON, or undefined. Links, storage and typing can hold anything. */
export function jsonIn(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
