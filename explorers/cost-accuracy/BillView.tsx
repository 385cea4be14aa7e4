import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { formatAmount, formatMoney } from "../../src/measure/format";
import { headToHead } from "../../src/measure/standings";
import { Button } from "../ui/Button";
import { Bars } from "../ui/chart/Bars";
import { Legend } from "../ui/chart/Legend";
import { NumberField } from "../ui/form/NumberField";
import { rich } from "../ui/rich";
import { modelNames } from "../ui/runs/case-info";
import type { Fields } from "../ui/state/address";
import { type Bill, crossings, daysAMonth, monthlyBill, ratesOf } from "./bill";
import { amountOf, assumptionsFrom, isAssumption, largestAmount } from "./settings";
import type { Compared, ViewProps } from "./view";

const parts = [
  { part: "tokens", title: msg("Tokens"), colour: "model" },
  { part: "people", title: msg("People"), colour: "person" },
  { part: "errors", title: msg("Errors"), colour: "wrong" },
] as const;

export function BillView({ caseInfo, entries, assumptions, fields, update }: ViewProps): JSX.Element {
  const rated = useMemo(
    () => entries.map((entry) => ({ entry, rates: ratesOf(entry.results.flat(), assumptions) })),
    [entries],
  );
  const times = amountOf(fields.times) ?? 1;
  const billsWith = (change: Fields, tokenFactor: number = 1): (Bill & { entry: Compared })[] => {
    const assumed = assumptionsFrom({ ...fields, ...change }, assumptions);
    return rated.map(({ entry, rates }) => ({
      entry,
      ...monthlyBill(entry.costPer1000 === null ? null : entry.costPer1000 * tokenFactor, rates, assumed),
    }));
  };
  const bills = billsWith({}).sort((a, b) => (a.total ?? Number.MAX_VALUE) - (b.total ?? Number.MAX_VALUE));
  const [winner, second] = bills.filter(({ total }) => total !== null);

  /** Where, as this one field moves, another design becomes the cheapest. */
  const changes = (field: string, start: number): string => {
    if (field === "times" && times === 0) return "";
    const billsAt = (value: number): Bill[] =>
      field === "times" ? billsWith({}, value / times) : billsWith({ [field]: String(value) });
    const now = amountOf(fields[field]) ?? start;
    const { below, above } = crossings((value) => billsAt(value).map(({ total }) => total), now);
    const said = [below, above].flatMap((crossing) => {
      const entry = crossing && entries[crossing.to];
      if (!entry) return [];
      const values = { value: formatAmount(crossing.at), design: entry.title };
      return crossing === below
        ? t("Below {value}: {design}.", values)
        : t("Above {value}: {design}.", values);
    });
    return sideBySide(...said) || t("No value changes the winner.");
  };
  const amount = (
    field: string,
    title: string,
    unit: string,
    start: number | undefined,
    hinted = true,
  ): JSX.Element => (
    <div key={field} class="amount">
      <span>{title}</span>
      <NumberField
        label={title}
        value={amountOf(fields[field]) ?? start}
        most={largestAmount}
        onChange={(value) => update({ [field]: String(value) })}
      />
      <span class="muted small">{unit}</span>
      {hinted && <p class="muted small">{changes(field, start ?? 0)}</p>}
    </div>
  );
  const changed = Object.keys(fields).filter(isAssumption);

  return (
    <div>
      <p role="status" class="band quote what-if">
        {winner &&
          rich("Cheapest in all: {design}, at {cost} a month.", {
            design: <strong>{winner.entry.title}</strong>,
            cost: formatMoney(winner.total),
          })}
      </p>
      <div class="band halves">
        <div class="stack">
          <Bars
            label={t("Monthly cost of each design")}
            bars={bills.map((bill) => ({
              title: bill.entry.title,
              value: formatMoney(bill.total),
              parts: parts.map(({ part, colour }) => ({ colour, size: bill[part] ?? 0 })),
              note: (
                <Legend
                  of={parts.map(({ part, title, colour }) => ({
                    colour,
                    title: `${t(title)} ${formatMoney(bill[part])}`,
                  }))}
                />
              ),
            }))}
          />
          <p class="muted">
            {winner &&
              second &&
              headToHead(winner.entry, second.entry).ahead === null &&
              `${t("On accuracy the first two are too close to call.")} `}
            {t(
              "Rates are measured on {n} tasks, so one rare, dear error can move a total a long way. Prices change the bill, and never the accuracy, which stays that of the recorded models.",
              { n: entries[0]?.tasks },
            )}
          </p>
        </div>
        <div class="stack">
          <p class="muted">
            {t(
              "These start as the author's guesses, and hold for every bill on this page. Under each is the value at which another design would be cheapest.",
            )}
          </p>
          <p class="eyebrow">{t("Volume, for {n} days", { n: daysAMonth })}</p>
          {amount("day", t("New tasks"), t("a day"), assumptions.tasksADay)}
          <p class="eyebrow">{t("Errors")}</p>
          {assumptions.errors.map(({ title, dollars }, index) =>
            amount(`error${index + 1}`, retell(title), t("dollars"), dollars),
          )}
          {assumptions.work.length > 0 && (
            <>
              <p class="eyebrow">{t("A person's time")}</p>
              {amount("hour", t("An hour"), t("dollars"), assumptions.dollarsAnHour)}
              {assumptions.work.map(({ title, minutes }, index) =>
                amount(`work${index + 1}`, retell(title), t("minutes"), minutes),
              )}
            </>
          )}
          <p class="eyebrow">{t("Tokens")}</p>
          {amount("times", t("Multiply every price"), t("times"), 1)}
          <details>
            <summary>{t("Each model's price, for a million tokens")}</summary>
            <div class="stack">
              {modelNames(caseInfo).flatMap((model) =>
                (["in", "out"] as const).map((way) =>
                  amount(
                    `${way}.${model}`,
                    way === "in" ? t("{model}, in", { model }) : t("{model}, out", { model }),
                    t("dollars"),
                    caseInfo.prices.models[model]?.[`${way}put`],
                    false,
                  ),
                ),
              )}
            </div>
          </details>
          <p>
            <Button
              aria-disabled={changed.length === 0}
              onPress={() => update(Object.fromEntries(changed.map((field) => [field, undefined])))}
            >
              {t("Reset the assumptions")}
            </Button>
          </p>
        </div>
      </div>
    </div>
  );
}
