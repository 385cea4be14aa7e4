import type { JSX } from "preact";
import { listed, msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { RuleCount, RuleReport } from "../../src/importers/traces/broken-rules";
import { toolName } from "../../src/importers/traces/sentence";
import { Outcome } from "../ui/Outcome";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { type Picking, Shares } from "./Shares";
import { ownRulebook, type RulebookChoice } from "./use-rulebook";

const ruleTitles: Record<string, string> = {
  "unknown-tool": msg("An unlisted call"),
  arguments: msg("Wrong arguments"),
  order: msg("A call out of order"),
  from: msg("A value that no look-up gave"),
  when: msg("A step that its values called for was skipped"),
  "call-limit": msg("Too many calls of one tool"),
  "step-limit": msg("Too many calls in all"),
  "last-step": msg("The wrong last call"),
};

const hint = `version: 1
tools:
  get_policy: { args: { topic: string } }
  refund: { args: { amount: integer }, after: [get_policy], maxCalls: 1 }`;

function culprits({ tools }: RuleCount): string {
  const named = tools.slice(0, 4).map(({ tool, runs }) => `${toolName(tool)} (${runs})`);
  if (tools.length > 4) named.push(t("{n} more", { n: tools.length - 4 }));
  return named.length > 0 ? t("with {tools}", { tools: listed(named) }) : "";
}

interface Props extends Picking {
  rules: RulebookChoice;
  report: RuleReport | null;
  total: number;
}

export function RuleCheck({ rules, report, total, ...picking }: Props): JSX.Element {
  const { fields, work, choose, keep } = rules.state;
  return (
    <div class="band ruled stack">
      <div class="row">
        <Select
          label={t("Check the calls against")}
          options={[
            { value: "", title: t("no rulebook") },
            { value: ownRulebook, title: t("your own rulebook") },
            ...rules.names.map((name) => ({ value: name, title: t("the {name} rulebook", { name }) })),
          ]}
          value={fields.rules ?? ""}
          onChoose={(name) => choose({ rules: name || undefined })}
        />
        <p role="status">
          {report && (
            <Outcome good={report.brokenRuns === 0}>
              {report.brokenRuns === 0
                ? t("No run broke a rule.")
                : t("{n} of {total, plural, one {# run} other {# runs}} broke a rule.", {
                    n: report.brokenRuns,
                    total,
                  })}
            </Outcome>
          )}
        </p>
      </div>
      {fields.rules === ownRulebook && (
        <>
          <TextField
            exact
            title={t("A rulebook in YAML, or tool definitions in OpenAI, Anthropic or MCP form.")}
            rows={7}
            hint={hint}
            value={work.rules ?? ""}
            onType={(text) => keep({ rules: text })}
          />
          <div role="status">
            {typeof rules.rulebook === "string" && <p class="fault long-text">{retell(rules.rulebook)}</p>}
          </div>
        </>
      )}
      {report && (
        <Shares
          label={t("Runs that broke each rule")}
          total={total}
          groups={report.rules.map((each) => ({
            key: each.rule,
            title: t(ruleTitles[each.rule] ?? each.rule),
            detail: culprits(each),
            runs: each.runs,
            wrong: true,
          }))}
          {...picking}
        />
      )}
    </div>
  );
}
