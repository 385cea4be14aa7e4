import type { ComponentChildren, JSX } from "preact";
import { listed, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { type Rulebook, signature } from "../../src/engine/plans/rulebook";
import { describeCondition } from "../../src/engine/plans/when";
import { rich } from "../ui/rich";

const code = (text: string): JSX.Element => <code>{text}</code>;

/** Each rule as a sentence, one kind of rule after another. */
function limitsOf({ tools, maxSteps, lastStep }: Rulebook): ComponentChildren[] {
  const entries = Object.entries(tools).map(([name, rules]) => ({ ...rules, tool: code(name) }));
  return [
    maxSteps !== undefined && t("At most {n, plural, one {# step} other {# steps}}.", { n: maxSteps }),
    ...entries.map(
      ({ tool, after = [] }) =>
        after.length > 0 && rich("{tool} only after {earlier}.", { tool, earlier: code(listed(after)) }),
    ),
    ...entries.flatMap(({ tool, from = {}, when = [] }) => [
      ...Object.entries(from).map(([argument, sources]) =>
        rich("{tool} takes {argument} from {sources}.", {
          tool,
          argument: code(argument),
          sources: code(listed(sources, "or")),
        }),
      ),
      ...when.map((rule) =>
        rich("If {condition}, {tool} only after {earlier}.", {
          condition: describeCondition(rule.if),
          tool,
          earlier: code(listed(rule.after)),
        }),
      ),
    ]),
    ...entries.map(
      ({ tool, maxCalls: n }) =>
        n !== undefined && rich("At most {n, plural, one {# call} other {# calls}} of {tool}.", { n, tool }),
    ),
    lastStep !== undefined && rich("The last step is {tool}.", { tool: code(lastStep) }),
  ].filter(Boolean);
}

interface Props {
  rulebook: Rulebook;
  notes?: readonly string[];
  /** Goes under the rules. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Two columns: a rulebook, and a plan that it judges. */
export function BesideRulebook({ rulebook, notes = [], aside, children }: Props): JSX.Element {
  return (
    <div class="plan-columns ruled">
      <div class="band stack">
        <p class="eyebrow">{t("The rulebook")}</p>
        <ul class="plan-tools">
          {Object.entries(rulebook.tools).map(([name, rules]) => (
            <li key={name}>{code(signature(name, rules))}</li>
          ))}
        </ul>
        <ul class="plan-limits">
          {[...limitsOf(rulebook), ...notes.map(retell)].map((limit, index) => (
            <li key={index}>{limit}</li>
          ))}
        </ul>
        {aside}
      </div>
      <div class="band stack plan-proposed">{children}</div>
    </div>
  );
}
