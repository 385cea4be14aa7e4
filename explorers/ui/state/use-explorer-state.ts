import { useLayoutEffect, useState } from "preact/hooks";
import { type Fields, withFields } from "./address";
import { choicesOf, onArrive, setChoices } from "./choices";
import { onChangeElsewhere, readText, storedKeys, write } from "./storage";

export interface ExplorerState {
  id: string;
  /** False in the page's first HTML, where `fields` and `work` are empty. */
  awake: boolean;
  /** The reader's choices, which are kept in the address. */
  fields: Fields;
  /** Changes some choices, and `undefined` removes one. A control that repeats quickly passes `"later"`. */
  choose(change: Fields, when?: "later"): void;
  /** Sets these choices, and removes the rest. */
  replace(fields: Fields, when?: "later"): void;
  /** A fragment that opens this explorer as it stands, with any further fields. */
  link(more?: Fields): string;
  /** What the reader has written, which is kept in this browser under the page and the id. */
  work: Fields;
  /** Changes some of the work, and `undefined` removes a part. */
  keep(change: Fields): void;
  /** False once storage has refused a change. */
  saved: boolean;
}

/** The same in every language and wherever the site is hosted, so that exported progress can move. */
function workKey(id: string): string {
  const [first, ...rest] = location.pathname.slice(import.meta.env.BASE_URL.length).split("/");
  const path = first === document.documentElement.lang.toLowerCase() ? rest : [first, ...rest];
  const page = path.join("/").replace(/\/?(index\.html)?$/, "");
  return `draft:${page}#${id}/`;
}

function workOf(id: string): Fields {
  const start = workKey(id);
  const keys = storedKeys().filter((key) => key.startsWith(start));
  return Object.fromEntries(keys.map((key) => [key.slice(start.length), readText(key) ?? undefined]));
}

/** Work that a release before ids kept under a name of its own. It stands in until `work` has a newer one. */
export function earlierWork(state: ExplorerState, name: string): string | undefined {
  return state.awake ? (readText(`draft:${name}`) ?? undefined) : undefined;
}

/** All that an explorer remembers. Back, a reload and another explorer's link leave it alone. */
export function useExplorerState(id: string): ExplorerState {
  const [awake, setAwake] = useState(false);
  const [fields, setFields] = useState<Fields>({});
  const [work, setWork] = useState<Fields>({});
  const [saved, setSaved] = useState(true);
  // Before the next paint, so that a press which was held for the waking finds the true state.
  useLayoutEffect(() => {
    const readFields = (): void => {
      const next = choicesOf(id);
      setFields((now) => (JSON.stringify(now) === JSON.stringify(next) ? now : next));
    };
    const readWork = (): void => setWork(workOf(id));
    readFields();
    readWork();
    setAwake(true);
    const stops = [onArrive(readFields), onChangeElsewhere(workKey(id), readWork)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [id]);
  const replace: ExplorerState["replace"] = (next, when) => {
    setChoices(id, next, when === "later");
    setFields(choicesOf(id));
  };
  return {
    id,
    awake,
    fields,
    replace,
    choose: (change, when) => replace({ ...choicesOf(id), ...change }, when),
    link: (more) => withFields(id, { ...fields, ...more }),
    work,
    keep(change) {
      setWork((now) => ({ ...now, ...change }));
      const written = Object.entries(change).map(([name, text]) => write(workKey(id) + name, text ?? null));
      setSaved(written.every(Boolean));
    },
    saved,
  };
}
