import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { ChangedLimits, LimitInfo } from "../../src/measure/case";
import { NumberField } from "../ui/form/NumberField";
import { highestLimit } from "./fork";
import "../ui/text-field.css";

interface Props {
  limits: readonly LimitInfo[];
  changed: ChangedLimits;
  onChange(changed: ChangedLimits): void;
}

export function Limits({ limits, changed, onChange }: Props): JSX.Element | null {
  if (limits.length === 0) return null;
  const set = ({ name, value: usual }: LimitInfo, value: number): void => {
    const { [name]: _old, ...others } = changed;
    onChange(value === usual ? others : { ...others, [name]: value });
  };
  return (
    <div class="band ruled">
      <fieldset class="row">
        <legend class="eyebrow">{t("Limits")}</legend>
        {limits.map((limit) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: NumberField is the control
          <label key={limit.name} class="text-field">
            {limit.name in changed ? (
              <strong class="small">
                {t("{title} (was {value})", { title: retell(limit.title), value: limit.value })}
              </strong>
            ) : (
              <span>{retell(limit.title)}</span>
            )}
            <NumberField
              label={retell(limit.title)}
              most={highestLimit}
              whole
              value={changed[limit.name] ?? limit.value}
              onChange={(value) => set(limit, value)}
            />
          </label>
        ))}
      </fieldset>
    </div>
  );
}
