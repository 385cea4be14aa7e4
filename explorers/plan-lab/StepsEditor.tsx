import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import {
  argumentsSchema,
  blankArguments,
  withNewStep,
  withStepMoved,
  withStepRenamed,
} from "../../src/engine/plans/edit";
import type { PlanStep, Violation } from "../../src/engine/plans/plan";
import type { DraftStep, Sandbox } from "../../src/engine/plans/sandbox";
import { isObject } from "../../src/engine/schema";
import { Violations } from "../plan-checker/PlanSteps";
import { Button } from "../ui/Button";
import { SchemaForm } from "../ui/form/SchemaField";
import { Icon } from "../ui/Icon";
import { plainOptions, Select } from "../ui/Select";

interface Props {
  sandbox: Sandbox;
  steps: PlanStep[];
  violations: Violation[];
  onChange(steps: DraftStep[], source?: string): void;
}

export function StepsEditor({ sandbox, steps, violations, onChange }: Props): JSX.Element {
  const { rulebook, earlier } = sandbox;
  const fields = new Map(Object.entries(sandbox.fields));
  const root = useRef<HTMLDivElement>(null);
  // Rows are kept by their number, so the button that is to have the focus is there already.
  const focus = (selector: string): void => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const tools = Object.keys(rulebook.tools);
  const mover = (index: number, to: number, way: "up" | "down"): JSX.Element => {
    const move = (): void => {
      focus(`[data-number="${to + 1}"] [data-move="${way}"]`);
      onChange(withStepMoved(steps, index, to));
    };
    return (
      <Button
        data-move={way}
        aria-label={t("Move step {n} {way, select, up {up} other {down}}", { n: index + 1, way })}
        onPress={steps[to] ? move : null}
      >
        <Icon name={way} />
      </Button>
    );
  };
  const remove = (index: number): void => {
    if (index === steps.length - 1) focus(".add-step button");
    onChange(steps.toSpliced(index, 1));
  };

  return (
    <div class="stack" ref={root}>
      <ol class="stack snug plan-steps editable">
        {steps.map((step, index) => {
          const { number, id, tool, args } = step;
          const replace = (change: Partial<DraftStep>, source?: string): void =>
            onChange(steps.with(index, { ...step, ...change }), source);
          const others = steps.filter((other) => other.number !== number && other.id !== null);
          const ids = [...earlier, ...others.flatMap((other) => other.id ?? [])];
          const paths = others.flatMap(
            ({ id, tool }) => fields.get(tool)?.map((path) => `${id}.${path}`) ?? [],
          );
          return (
            <li
              key={number}
              class="stack snug boxed"
              aria-label={t("Step {n}", { n: number })}
              data-number={number}
              data-broken={violations.some((each) => each.step === number)}
            >
              <div class="row snug step-head">
                <input
                  type="text"
                  aria-label={t("Step id")}
                  placeholder="id"
                  autocapitalize="off"
                  value={id ?? ""}
                  onChange={({ currentTarget }) =>
                    onChange(withStepRenamed(steps, index, currentTarget.value, earlier))
                  }
                />
                <Select
                  bare
                  label={t("Tool")}
                  options={plainOptions([...new Set([...tools, tool])])}
                  value={tool}
                  onChoose={(chosen) => replace({ tool: chosen, args: blankArguments(rulebook, chosen) })}
                />
                <span class="row snug push">
                  {mover(index, index - 1, "up")}
                  {mover(index, index + 1, "down")}
                  <Button aria-label={t("Remove step {n}", { n: number })} onPress={() => remove(index)}>
                    <Icon name="bin" />
                  </Button>
                </span>
              </div>
              <SchemaForm
                name="args"
                schema={argumentsSchema(rulebook, tool)}
                value={args}
                references={{ ids, paths }}
                onChange={(next) => {
                  if (!isObject(next)) return;
                  const name = Object.keys(next).find((each) => next[each] !== args[each]) ?? "";
                  replace({ args: next }, typeof next[name] === "object" ? undefined : `${number} ${name}`);
                }}
              />
              <Violations violations={violations} step={number} />
            </li>
          );
        })}
      </ol>
      <Violations violations={violations} step={null} />
      <fieldset class="row snug add-step" aria-label={t("Add a step")}>
        {tools.map((tool) => (
          <Button
            key={tool}
            aria-label={t("Add {name}", { name: tool })}
            onPress={() => onChange(withNewStep(steps, rulebook, tool, earlier))}
          >
            <Icon name="add" /> <code>{tool}</code>
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
