import { InputError } from "../../engine/input-error";
import { clip, unknownName } from "../../engine/words";
import { formatNumber } from "../../measure/format";
import { type Condition, conditions } from "./platform/connector";
import { mostWorkers } from "./platform/platform";
import { connectors } from "./workflows";

export const mostInvoices = 20_000;
const lastSecond = 200_000;

const plain = ["send", "twice", "email", "stop-mid-write", "replay"] as const;
const counted = ["burst", "workers", "stop"] as const;
const switches = ["deduplication", "idempotency"] as const;

export type Action =
  | { do: (typeof plain)[number] }
  | { do: (typeof counted)[number]; number: number }
  | { do: (typeof switches)[number]; on: boolean }
  | { do: "connector"; name: string; condition: Condition };

/** `at` is in milliseconds of the virtual clock. */
export interface Cue {
  at: number;
  action: Action;
}

function readAction(text: string): Action {
  const [name = "", ...values] = text.split("=");
  const value = values.join("=");
  const among = <T extends string>(names: readonly T[], word: string): T | undefined =>
    names.find((each) => each === word);

  const bare = among(plain, name);
  if (bare && values.length > 0) throw new InputError(`${bare} takes no value.`);
  if (bare) return { do: bare };

  const count = among(counted, name);
  if (count) {
    const most = count === "burst" ? mostInvoices : mostWorkers;
    if (/^[1-9]\d*$/.test(value) && Number(value) <= most)
      return { do: count, number: Number(value) };
    throw new InputError(`${count} takes a whole number from 1 to ${most}.`);
  }

  const setting = among(switches, name);
  if (setting && (value === "on" || value === "off"))
    return { do: setting, on: value === "on" };
  if (setting) throw new InputError(`${setting} is on or off.`);

  const names = connectors.map((each) => each.name);
  if (!names.includes(name))
    throw new InputError(
      unknownName("action", name, [...plain, ...counted, ...switches]).concat(
        ` To break a connector, name it: ${names.join(", ")}.`,
      ),
    );
  const condition = among(conditions, value);
  if (condition) return { do: "connector", name, condition };
  throw new InputError(unknownName("condition", value, conditions));
}

export function invoicesIn(action: Action): number {
  if (action.do === "burst") return action.number;
  return Number(["send", "twice", "email"].includes(action.do));
}

/** Reads "accounts=down send 20:accounts=up". An action with no second happens with the one before it. */
export function readScript(text: string): Cue[] {
  let [at, invoices] = [0, 0];
  const words = text.split(/[\s,]+/).filter(Boolean);
  return words.map((word, index) => {
    try {
      const [, second, rest = ""] = /^(?:([^:]*):)?(.*)$/.exec(word) ?? [];
      if (second !== undefined) at = readTime(second, at);
      const action = readAction(rest);
      invoices += invoicesIn(action);
      if (invoices <= mostInvoices) return { at, action };
      throw new InputError(`One run takes ${formatNumber(mostInvoices)} invoices at most.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Action ${index + 1}, "${clip(word, 40)}": ${error.message}`);
    }
  });
}

/** Seconds, as milliseconds. */
export function readTime(second: string, earliest: number): number {
  if (!/^\d+(\.\d{1,3})?$/.test(second) || Number(second) > lastSecond)
    throw new InputError(`A time is a number of seconds from 0 to ${lastSecond}.`);
  const at = Math.round(Number(second) * 1000);
  if (at >= earliest) return at;
  throw new InputError(`Time cannot go back from second ${earliest / 1000}.`);
}

function writeAction(action: Action): string {
  if (action.do === "connector") return `${action.name}=${action.condition}`;
  if ("number" in action) return `${action.do}=${action.number}`;
  return "on" in action ? `${action.do}=${action.on ? "on" : "off"}` : action.do;
}

export function writeScript(cues: readonly Cue[]): string {
  return cues
    .map(({ at, action }, index) => {
      const time = at === (cues[index - 1]?.at ?? 0) ? "" : `${at / 1000}:`;
      return `${time}${writeAction(action)}`;
    })
    .join(" ");
}
