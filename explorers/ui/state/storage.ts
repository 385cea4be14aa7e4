/** Each item has its own key, so two tabs never overwrite each other's answers. */
const prefix = "who-decides:v1:";

/** Null when the item is absent or corrupt, or storage is blocked. */
export function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

export function readText(key: string): string | null {
  const item = read(key);
  return typeof item === "string" ? item : null;
}

/** Null removes the item. False when storage is blocked or full. */
export function write(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** Calls back when another tab changes an item whose key starts so. Returns the way to stop. */
export function onChangeElsewhere(start: string, changed: () => void): () => void {
  const listener = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(prefix + start)) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
