import type { JSX } from "preact";
import { formatDollars, formatNumber } from "../../src/measure/format";
import { cheapestInAll, type Standing } from "../../src/measure/standings";
import { type Catalog, titleOf } from "../shared/catalog";
import type { Fields } from "../shared/fragment";

const errorCosts = [0, 0.0001, 0.001, 0.01, 0.1, 1, 10, 100];
const priceFactors = [1, 10, 100, 1000];

interface Props {
  catalog: Catalog;
  rows: readonly Standing[];
  fields: Fields;
  onChange(fields: Fields): void;
}

export function WhatIf({ catalog, rows, fields, onChange }: Props): JSX.Element {
  const error = errorCosts.find((cost) => String(cost) === fields.error) ?? 0;
  const factor = priceFactors.find((each) => String(each) === fields.price) ?? 1;
  const best = cheapestInAll(rows, error, factor);
  return (
    <div class="band ruled stack">
      <div class="row">
        <label class="row">
          A wrong task costs
          <select
            value={error}
            onChange={({ currentTarget }) => onChange({ ...fields, error: currentTarget.value })}
          >
            {errorCosts.map((cost) => (
              <option key={cost} value={cost}>{`$${cost}`}</option>
            ))}
          </select>
        </label>
        <label class="row">
          Tokens cost
          <select
            value={factor}
            onChange={({ currentTarget }) => onChange({ ...fields, price: currentTarget.value })}
          >
            {priceFactors.map((each) => (
              <option key={each} value={each}>
                {each === 1 ? "the listed price" : `${formatNumber(each)} times that`}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p role="status" class="what-if">
        {best && (
          <>
            Cheapest in all:{" "}
            <strong>
              {titleOf(catalog, best.row.design)}, {best.row.model ?? "no model"}
            </strong>
            , at {formatDollars(best.total)} for 1,000 tasks and their errors.
            {factor > 1 && <span class="muted"> The accuracies are still those of the recorded models.</span>}
          </>
        )}
      </p>
    </div>
  );
}
