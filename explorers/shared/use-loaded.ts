import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  /** The last value that arrived. It stays while the next one loads, so nothing flickers. */
  value: T | null;
  /** Whether `value` belongs to the current key. */
  current: boolean;
  error: string | null;
  retry(): void;
}

/** Runs `load` whenever `key` changes, and ignores an answer that has been overtaken. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [arrived, setArrived] = useState<{ key: string; value: T } | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    setError(null);
    load().then(
      (value) => wanted && setArrived({ key, value }),
      (cause: unknown) => wanted && setError(cause instanceof Error ? cause.message : String(cause)),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return {
    value: arrived?.value ?? null,
    current: arrived?.key === key,
    error,
    retry: () => setTries(tries + 1),
  };
}
