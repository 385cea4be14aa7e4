import type { Prices } from "../../src/measure/cost";
import { readNumber } from "../ui/form/read-number";
import type { Fields } from "../ui/state/address";
import type { Assumptions } from "./assumptions.build";

export const largestAmount = 1e9;

/** Null unless the text is a number from zero to the limit. */
export function amountOf(text: string | undefined): number | null {
  const value = readNumber(text ?? "") ?? -1;
  return value >= 0 && value <= largestAmount ? value : null;
}

/** A link with `error` or `price` gives one cost for any wrong task and a factor for tokens, and counts no person's time. */
export function migrate({ error, price, ...fields }: Fields, { errors }: Assumptions): Fields {
  if (error === undefined && price === undefined) return fields;
  const each = errors.map((_kind, index) => [`error${index + 1}`, error ?? "0"]);
  return {
    view: fields.point ? "chart" : "bill",
    times: price,
    hour: "0",
    ...Object.fromEntries(each),
    ...fields,
  };
}

export function assumptionsFrom(fields: Fields, start: Assumptions): Assumptions {
  return {
    ...start,
    tasksADay: amountOf(fields.day) ?? start.tasksADay,
    dollarsAnHour: amountOf(fields.hour) ?? start.dollarsAnHour,
    work: start.work.map((line, index) => ({
      ...line,
      minutes: amountOf(fields[`work${index + 1}`]) ?? line.minutes,
    })),
    errors: start.errors.map((line, index) => ({
      ...line,
      dollars: amountOf(fields[`error${index + 1}`]) ?? line.dollars,
    })),
  };
}

/** A model that the list lacks has a price once the reader has given both halves. */
export function pricesFrom(fields: Fields, listed: Prices, models: readonly string[]): Prices {
  const times = amountOf(fields.times) ?? 1;
  const priced = models.flatMap((model) => {
    const input = amountOf(fields[`in.${model}`]) ?? listed.models[model]?.input;
    const output = amountOf(fields[`out.${model}`]) ?? listed.models[model]?.output;
    return input === undefined || output === undefined
      ? []
      : [[model, { input: input * times, output: output * times }]];
  });
  return { ...listed, models: Object.fromEntries(priced) };
}

export function isAssumption(field: string): boolean {
  return isPrice(field) || /^(day|hour|work\d+|error\d+)$/.test(field);
}

export function isPrice(field: string): boolean {
  return /^(times$|in\.|out\.)/.test(field);
}
