import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesIn, startingValue } from "../../../src/engine/form";
import { t } from "../../../src/engine/language/messages";
import { isReference } from "../../../src/engine/plans/plan";
import type { JsonSchema } from "../../../src/engine/schema";
import { Select } from "../Select";
import { readNumber } from "./read-number";

export interface Field {
  name: string;
  schema: JsonSchema;
  value: unknown;
  /** What an empty field means, if it means something. */
  empty?: "left out" | "none";
  /** In a plan: the ids of the other steps, and the paths to their results. */
  references?: { ids: string[]; paths: string[] };
  onChange(value: unknown): void;
}

function emptyWords(empty: Field["empty"]): string {
  return empty === "none" ? t("none") : t("left out");
}
export function Row({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="schema-row">
      <code>{name}</code>
      <span class="row">{children}</span>
    </div>
  );
}

/** One value on one row: a closed choice, a reference, or something typed. */
export function Single(field: Field): JSX.Element {
  const { name, schema, value, empty } = field;
  const choices = schema.type === "boolean" ? [false, true] : choicesIn(schema);
  const blank = empty === "none" ? null : undefined;
  const set = (next: unknown): void => field.onChange(empty && (next ?? "") === "" ? blank : next);
  if (!choices)
    return (
      <Row name={name}>
        <Source {...field} />
        {!(field.references && isReference(value)) && <Typed {...field} onChange={set} />}
      </Row>
    );
  const stray = choices.includes(value) ? null : (JSON.stringify(value ?? undefined) ?? emptyWords(empty));
  const options = choices.map((choice, at) => ({ value: String(at), title: String(choice) }));
  if (stray ?? empty) options.unshift({ value: "-1", title: stray ?? emptyWords(empty) });
  return (
    <Row name={name}>
      <Select
        bare
        label={name}
        options={options}
        value={String(choices.indexOf(value))}
        onChoose={(at) => set(choices[Number(at)])}
      />
    </Row>
  );
}

/** In a plan, a menu of the results that a value can be taken from. */
export function Source({ name, schema, value, references, onChange }: Field): JSX.Element | null {
  const current = isReference(value) ? [String(value.$ref)] : [];
  const paths = references ? [...new Set([...references.paths, ...current])] : [];
  if (paths.length === 0) return null;
  return (
    <Select
      bare
      label={t("Where {name} comes from", { name })}
      options={[
        { value: "", title: t("a value") },
        ...paths.map((value) => ({ value, title: `→ ${value}` })),
      ]}
      value={current[0] ?? ""}
      onChoose={($ref) => onChange($ref ? { $ref } : startingValue(schema))}
    />
  );
}

/** What is neither a number nor JSON stays text, for the checker or the run to reject. */
function readTyped(text: string): unknown {
  try {
    return readNumber(text) ?? JSON.parse(text);
  } catch {
    return text === "" ? undefined : text;
  }
}

function Typed({ name, schema, value, empty, onChange }: Field): JSX.Element {
  // What is being typed is kept as typed, or "1." would turn back into "1" under the cursor.
  const [typing, setTyping] = useState<string | null>(null);
  const { type, pattern, maxLength } = schema;
  const hint = pattern
    ? t("must match {pattern}", { pattern: String(pattern) })
    : maxLength
      ? t("at most {n} characters", { n: Number(maxLength) })
      : undefined;
  const box = {
    "aria-label": name,
    placeholder: empty ? emptyWords(empty) : hint,
    value: typing ?? (typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "")),
    onBlur: () => setTyping(null),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      setTyping(text);
      onChange(type === "string" ? text : readTyped(text));
    },
  };
  return Number(maxLength) > 80 || name === "text" ? (
    <textarea rows={2} {...box} />
  ) : (
    <input type="text" autocapitalize="off" {...box} />
  );
}
