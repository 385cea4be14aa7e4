import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ArgumentType } from "../../src/engine/plans/argument-type";
import { blankValue, choicesOf, kindOf } from "../../src/engine/plans/edit";
import { isReference } from "../../src/engine/plans/plan";

interface Props {
  name: string;
  /** Undefined for an argument that the tool does not take. */
  type: ArgumentType | undefined;
  /** Undefined for an argument that the step leaves out. */
  value: unknown;
  /** The ids that a list of inputs can hold, and the paths that one reference can. */
  ids: string[];
  paths: string[];
  onChange(value: unknown): void;
}

export function ArgumentField(props: Props): JSX.Element {
  const { name, type, value, onChange } = props;
  const items = value ?? [];
  const listsInputs = type === "array" && Array.isArray(items) && items.every(isReference);
  return (
    <div class="argument">
      <code>{name}</code>
      {type === undefined ? (
        <span class="row">
          <code>{JSON.stringify(value)}</code>
          <button type="button" class="button" onClick={() => onChange(undefined)}>
            Remove {name}
          </button>
        </span>
      ) : listsInputs ? (
        <Inputs {...props} chosen={items.map(({ $ref }) => String($ref))} />
      ) : (
        <Single {...props} />
      )}
    </div>
  );
}

function Inputs({ name, ids, chosen, onChange }: Props & { chosen: string[] }): JSX.Element {
  const offered = [...new Set([...ids, ...chosen])];
  const toggle = (id: string): void =>
    onChange(
      (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]).map(($ref) => ({
        $ref,
      })),
    );
  return (
    <fieldset class="row" aria-label={name}>
      {offered.map((id) => (
        <label key={id} class="tick">
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
          <code>{id}</code>
        </label>
      ))}
      {offered.length === 0 && <span class="muted">No other step has an id yet.</span>}
    </fieldset>
  );
}

const typed = "typed";

/** One menu holds the closed choices and the references. Anything else is typed beside it. */
function Single({ name, type, value, paths, onChange }: Props): JSX.Element {
  const choices = choicesOf(type);
  const options = new Map<string, string>([
    ...(choices ?? []).map((choice): [string, string] => [JSON.stringify(choice), String(choice)]),
    ...(choices ? [] : [...paths, ...(isReference(value) ? [String(value.$ref)] : [])]).map(
      ($ref): [string, string] => [JSON.stringify({ $ref }), `→ ${$ref}`],
    ),
  ]);
  const current = options.has(JSON.stringify(value)) ? JSON.stringify(value) : typed;
  return (
    <span class="argument-value">
      {options.size > 0 && (
        <select
          aria-label={choices ? name : `Where ${name} comes from`}
          value={current}
          onChange={({ currentTarget }) =>
            onChange(currentTarget.value === typed ? blankValue(type) : JSON.parse(currentTarget.value))
          }
        >
          {(!choices || current === typed) && (
            <option value={typed}>{choices ? (JSON.stringify(value) ?? "left out") : "a value"}</option>
          )}
          {[...options].map(([json, title]) => (
            <option key={json} value={json}>
              {title}
            </option>
          ))}
        </select>
      )}
      {!choices && current === typed && (
        <Typed name={name} asText={kindOf(type) === "string"} value={value} onChange={onChange} />
      )}
    </span>
  );
}

function Typed({
  name,
  asText,
  value,
  onChange,
}: Pick<Props, "name" | "value" | "onChange"> & { asText: boolean }): JSX.Element {
  // What is being typed is kept as typed, or "1." would turn back into "1" under the cursor.
  const [typing, setTyping] = useState<string | null>(null);
  const read = (text: string): unknown => {
    try {
      return asText ? text : JSON.parse(text);
    } catch {
      return text === "" ? undefined : text;
    }
  };
  return (
    <input
      type="text"
      aria-label={name}
      autocapitalize="off"
      value={typing ?? (typeof value === "string" ? value : (JSON.stringify(value) ?? ""))}
      onBlur={() => setTyping(null)}
      onInput={({ currentTarget }) => {
        setTyping(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}
