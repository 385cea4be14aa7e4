import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Billing } from "../../src/cases/refund/content";
import { askForPlan, describeBilling, longestRequest } from "../../src/cases/refund/own-request";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Rulebook } from "../../src/engine/plans/rulebook";
import { OwnTaskForm } from "../fork/OwnTaskForm";
import { LiveNotes } from "../live/LiveNotes";
import type { Session } from "../live/session";
import { Alert } from "../ui/Alert";
import type { ExplorerState } from "../ui/state/use-explorer-state";
import { type PlanView, viewPlan } from "./view";

export interface LivePlan {
  request: string;
  model: string;
  plan: unknown;
  view: PlanView;
}

interface Props {
  live: Session;
  billing: Billing;
  rulebook: Rulebook;
  state: ExplorerState;
  onPlan(plan: LivePlan): void;
}

const purpose = { case: "refund", design: "planner-mended" };

/** Has the live model plan the reader's own request. */
export function OwnRequest({ live, billing, rulebook, state, onPlan }: Props): JSX.Element {
  const [{ asking, problem }, setState] = useState<{ asking: boolean; problem?: string }>({ asking: false });
  const ask = async (request: string): Promise<void> => {
    if (asking) return;
    setState({ asking: true });
    const result = await askForPlan(request, live.start(purpose));
    setState({ asking: false, problem: "problem" in result ? result.problem : undefined });
    if (!("plan" in result)) return;
    const { plan } = result;
    onPlan({ request, model: live.name, plan, view: await viewPlan(plan, rulebook, billing) });
  };
  return (
    <div class="band stack">
      <p class="eyebrow">{t("Your own request")}</p>
      <OwnTaskForm
        own={{ noun: "request", longest: longestRequest, hint: describeBilling(billing) }}
        state={state}
        action={
          asking
            ? t("Asking {model}…", { model: live.name })
            : t("Have {model} plan it", { model: live.name })
        }
        onRun={({ text }) => ask(text)}
      />
      <Alert>{problem && t("There is no plan. {problem}", { problem: retell(problem) })}</Alert>
      <LiveNotes live={live} purpose={purpose} />
    </div>
  );
}
