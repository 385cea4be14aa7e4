import { useEffect, useState } from "preact/hooks";
import type { Session } from "./session";

/** In the tab's session storage while a live model is set. */
export const connectionItem = "who-decides:live";

// Islands share this module, so a page has one live model.
let current: Session | null = null;
const listeners = new Set<() => void>();

/** Sets the page's live model, or tells the islands that its counts have changed. */
export function publish(live: Session | null = current): void {
  current = live;
  if (live) live.onChange = publish;
  for (const listener of listeners) listener();
}

/** The page's live model, or null until the reader sets one. */
export function useLive(): Session | null {
  // Null at first whatever is set, so that a late island matches its HTML.
  const [{ live }, setState] = useState<{ live: Session | null }>({ live: null });
  useEffect(() => {
    const listener = (): void => setState({ live: current });
    listeners.add(listener);
    if (current) listener();
    return () => void listeners.delete(listener);
  }, []);
  return live;
}
