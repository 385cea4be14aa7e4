import { useEffect } from "preact/hooks";
import type { Fields } from "../ui/state/address";
import { type ExplorerState, useExplorerState } from "../ui/state/use-explorer-state";
import type { Assumptions } from "./assumptions.build";
import { isAssumption, migrate } from "./settings";

function split(fields: Fields): [assumed: Fields, rest: Fields] {
  const part = (assumed: boolean): Fields =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => isAssumption(name) === assumed));
  return [part(true), part(false)];
}

/** A comparison's own choices, with the prices and assumptions that all comparisons of a case on the page share. */
export function useFields(
  state: ExplorerState,
  caseName: string,
  assumptions: Assumptions,
): [Fields, (change: Fields) => void] {
  const shared = useExplorerState(`assumed-${caseName}`);
  const [linked, own] = split(migrate(state.fields, assumptions));
  // A link carries them under the comparison's id, and they then hold for the page.
  useEffect(() => {
    if (Object.keys(linked).length === 0) return;
    shared.replace(linked);
    state.replace({ guess: "none", ...own });
  }, [state.fields]);
  const update = (change: Fields): void => {
    const [assumed, chosen] = split(change);
    shared.choose(assumed);
    state.choose(chosen);
  };
  return [{ ...shared.fields, ...linked, ...own }, update];
}
