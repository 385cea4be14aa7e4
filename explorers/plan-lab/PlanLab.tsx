import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { useUndoable } from "../ui/state/use-undoable";
import type { PlanLab as declared } from "./build";
import { OwnRules } from "./OwnRules";
import { Solution } from "./Solution";
import { sandboxOf } from "./sandbox-data";
import { Workbench } from "./Workbench";

export default function PlanLab({ id, exercises, content }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const exercise = exercises.find(({ name }) => name === state.fields.exercise) ?? exercises[0];
  const { name = "", title, rulebook, situation, request, solution, text: first = "" } = exercise ?? {};
  const plan = useUndoable(state, name, first, { field: "plan", was: `lab/${name}` });
  const rules = useUndoable(state, `${name}/rules`, exercise?.rules ?? "", {
    field: "rules",
    was: `lab/${name}/rules`,
  });
  const sandbox = useMemo(() => (rulebook ? sandboxOf(content, rulebook, situation) : null), [exercise]);
  const shared = [plan.shared, sandbox ? null : rules.shared].flatMap((each) => each ?? []);
  const leave = (): void => state.replace({ exercise: name });
  // A link lies over the reader's draft, which is one undo away.
  const draft = { ...plan, undo: plan.undo ?? (shared.length > 0 ? leave : null) };

  return (
    <Explorer
      state={state}
      class="plan-lab"
      label={t("Plan lab: {id}", { id })}
      source={t(
        "The starting plan was written by the author, and the edits are yours. They are kept in this browser, and go into the address only when you share.",
      )}
    >
      <div class="band stack">
        <div class="row">
          {exercises.length > 1 ? (
            <Choices
              look="chips"
              label={t("Exercise")}
              options={exercises.map((each) => ({ value: each.name, title: each.title }))}
              value={name}
              onChoose={(chosen) => state.replace({ exercise: chosen })}
            />
          ) : (
            <p class="eyebrow">{title}</p>
          )}
          <ShareLink
            link={state.link({ exercise: name, plan: plan.text, rules: sandbox ? undefined : rules.text })}
          >
            {t("Share this plan")}
          </ShareLink>
        </div>
        {shared.length > 0 && (
          <div class="row inset">
            <span>{t("This plan came in a link. Your own draft is kept apart.")}</span>
            <Button push onPress={leave}>
              {t("Back to my draft")}
            </Button>
            <Button onPress={() => shared.map((each) => each.adopt())}>{t("Make this my draft")}</Button>
          </div>
        )}
        {(sandbox || request) && <p class="quote">{sandbox ? retell(sandbox.task) : request}</p>}
      </div>
      {sandbox ? (
        <Workbench key={name} sandbox={sandbox} draft={draft} first={first} />
      ) : (
        <OwnRules key={name} rules={rules} plan={draft} first={first} />
      )}
      {sandbox && solution !== undefined && (
        <Solution key={`${name} solution`} sandbox={sandbox} plan={solution} />
      )}
    </Explorer>
  );
}
