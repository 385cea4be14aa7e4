import type { JSX } from "preact";
import {
  isOfKind,
  isRequired,
  itemsOf,
  kindTitle,
  plainOrNull,
  propertiesOf,
  schemasIn,
  startingValue,
} from "../../../src/engine/form";
import { t } from "../../../src/engine/language/messages";
import { isReference } from "../../../src/engine/plans/plan";
import { isObject } from "../../../src/engine/schema";
import { Button } from "../Button";
import { Icon } from "../Icon";
import { Select } from "../Select";
import { type Field, Row, Single, Source } from "./Single";
import { Ticks } from "./Ticks";
import "./form.css";

/** The top of a form: an object's fields need no heading. */
export function SchemaForm(field: Field): JSX.Element {
  return (
    <div class="stack schema-form">
      {field.schema.type === "object" ? <Properties {...field} /> : <SchemaField {...field} />}
    </div>
  );
}

/** Controls for any value that a schema describes. Bounds are shown and not enforced: rejecting is the run's job. */
function SchemaField(field: Field): JSX.Element | null {
  const { name, schema, value, references } = field;
  const items = value ?? [];
  if (references && isReference(value)) return <Single {...field} />;
  if (schema.anyOf) return <Union {...field} />;
  if (schema.type === "null" || ("const" in schema && schema.const === value)) return null;
  const listed = schema.type === "array" && Array.isArray(items);
  if (listed && references && !schema.items && items.every(isReference))
    return <Inputs {...field} chosen={items.map(({ $ref }) => String($ref))} />;
  if (!(listed ? schema.items : schema.properties && isObject(value ?? {}))) return <Single {...field} />;
  if (!listed && propertiesOf(schema).length === 0) return null;
  return (
    <fieldset>
      <legend>
        <code>{name}</code> <Source {...field} />
      </legend>
      <div class="stack schema-nest">{listed ? <List {...field} /> : <Properties {...field} />}</div>
    </fieldset>
  );
}

/** A list of other steps' results. */
function Inputs({ name, references, chosen, onChange }: Field & { chosen: string[] }): JSX.Element {
  const offered = [...new Set([...(references?.ids ?? []), ...chosen])];
  const choose = (ids: string[]): void => onChange(ids.map(($ref) => ({ $ref })));
  return (
    <Row name={name}>
      <Ticks options={offered} chosen={chosen} titleOf={String} onChange={choose} />
      {offered.length === 0 && <span class="muted">{t("No other step has an id yet.")}</span>}
    </Row>
  );
}

function Properties({ schema, value, references, onChange }: Field): JSX.Element {
  const fields = isObject(value) ? value : {};
  const known = new Map(propertiesOf(schema));
  const strays = Object.keys(fields).filter((name) => !known.has(name) && fields[name] !== undefined);
  return (
    <>
      {[...known].map(([name, inner]) => (
        <SchemaField
          key={name}
          {...{ name, references }}
          schema={inner}
          value={fields[name]}
          empty={isRequired(schema, name) ? undefined : "left out"}
          onChange={(next) => onChange({ ...fields, [name]: next })}
        />
      ))}
      {strays.map((name) => (
        <Row key={name} name={name}>
          <code>{JSON.stringify(fields[name])}</code>
          <Button onPress={() => onChange({ ...fields, [name]: undefined })}>
            {t("Remove {name}", { name })}
          </Button>
        </Row>
      ))}
    </>
  );
}

function Union(field: Field): JSX.Element {
  const { name, schema, value, onChange } = field;
  const kinds = schemasIn(schema.anyOf);
  const plain = plainOrNull(kinds);
  if (plain) return <Single {...field} schema={plain} empty="none" />;
  const index = Math.max(
    0,
    kinds.findIndex((kind) => isOfKind(kind, value)),
  );
  const kind = kinds[index] ?? {};
  // Half a number, such as "1,", must not turn the field into another kind.
  const keepKind = (next: unknown): void =>
    onChange(typeof next === "string" && /integer|number/.test(String(kind.type)) ? undefined : next);
  const inner = { ...field, schema: kind, onChange: keepKind };
  return (
    <>
      <Row name={name}>
        <Select
          bare
          label={name}
          options={kinds.map((each, at) => ({ value: String(at), title: kindTitle(each) }))}
          value={String(index)}
          onChoose={(at) => onChange(startingValue(kinds[Number(at)] ?? {}, value))}
        />
      </Row>
      <div class="stack schema-nest">
        {kind.type === "object" ? (
          <Properties {...inner} />
        ) : (
          <SchemaField {...inner} name={t("{name} value", { name })} />
        )}
      </div>
    </>
  );
}

function List({ name, schema, value, references, onChange }: Field): JSX.Element {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const itemSchema = itemsOf(schema);
  const remove = (index: number, button: HTMLElement): void => {
    // The button may go with its item, and the focus should not go with it.
    button.closest(".schema-nest")?.querySelector<HTMLElement>(":scope > p > button")?.focus();
    onChange(items.toSpliced(index, 1));
  };
  return (
    <>
      {items.map((item, index) => (
        <div key={index} class="schema-item">
          <div class="stack">
            <SchemaField
              name={t("item {n}", { n: index + 1 })}
              schema={itemSchema}
              references={references}
              value={item}
              onChange={(next) => onChange(items.with(index, next))}
            />
          </div>
          <button
            type="button"
            class="button"
            aria-label={t("Remove item {n} of {name}", { n: index + 1, name })}
            onClick={({ currentTarget }) => remove(index, currentTarget)}
          >
            <Icon name="bin" />
          </button>
        </div>
      ))}
      <p>
        <Button onPress={() => onChange([...items, startingValue(itemSchema)])}>
          <Icon name="add" /> {t("Add to {name}", { name })}
        </Button>
      </p>
    </>
  );
}
