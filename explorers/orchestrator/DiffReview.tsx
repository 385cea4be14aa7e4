import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Slider } from "../ui/Inputs";
import { Provenance } from "../ui/runs/Provenance";
import { TaskTranslation } from "../ui/runs/TaskText";
import { Select } from "../ui/Select";
import { wholeField } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { DiffReview as declared } from "./build";
import { PageCard } from "./PageCard";
import { type PageRow, type ReviewChoice, viewReview } from "./view";
import "./orchestrator.css";

type Props = Prepared<typeof declared>;

export default function DiffReview({ id, caseInfo, changes, first }: Props): JSX.Element {
  const state = useExplorerState(id);
  const { fields } = state;
  const designs = caseInfo.designs.map(({ name, title }) => ({ value: name, title: retell(title) }));
  const choice: ReviewChoice = {
    task: changes.find(({ value }) => value === fields.task)?.value ?? first.task,
    design: designs.find(({ value }) => value === fields.design)?.value ?? first.design,
    workers: wholeField(fields.workers, [1, first.workers], first.workers),
  };
  const loaded = useLoaded(choice, () => viewReview(caseInfo, choice));
  const view = loaded.value ?? first;
  const flagged = fields.flagged?.split(",") ?? [];
  const checked = fields.checked === "yes";
  // Other diffs need another review, so the flags go.
  const choose = (change: Partial<ReviewChoice>): void => {
    const { task, design, workers } = { ...choice, ...change };
    state.replace({ task, design, workers: String(workers) });
  };
  const toggle = (page: string): void => {
    const next = flagged.includes(page) ? flagged.filter((each) => each !== page) : [...flagged, page];
    state.choose({ flagged: next.join(",") || undefined });
  };
  const pile = (title: string, flag: string, pages: PageRow[]): JSX.Element => (
    <div class="stack">
      <p class="eyebrow">{title}</p>
      <ul class="list boxed help-pages" aria-label={title}>
        {pages.map((page) => (
          <PageCard
            key={page.id}
            page={page}
            flag={flag}
            flagged={flagged.includes(page.id)}
            checked={checked}
            onToggle={() => toggle(page.id)}
          />
        ))}
        {pages.length === 0 && (
          <li class="muted">{view.stopped ? retell(view.stopped) : t("There are none.")}</li>
        )}
      </ul>
    </div>
  );
  const diffs = view.pages.filter(({ after }) => after !== null);
  const others = view.pages
    .filter(({ after }) => after === null)
    .sort((a, b) => (a.title < b.title ? -1 : 1));
  const faults = view.pages.filter(({ faulty }) => faulty);
  const caught = faults.filter(({ id }) => flagged.includes(id)).length;
  const needless = view.pages.filter(({ id }) => flagged.includes(id)).length - caught;
  return (
    <Explorer
      state={state}
      label={t("Review the diffs")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} priced={false} />}
    >
      <div class="band stack">
        <div class="row">
          <Select
            label={t("Change")}
            options={changes.map(({ value, title }) => ({ value, title: retell(title) }))}
            value={choice.task}
            onChoose={(task) => choose({ task })}
          />
          <Choices
            label={t("Design")}
            options={designs}
            value={choice.design}
            onChoose={(design) => choose({ design })}
          />
          <fieldset class="grow worker-limit" disabled={choice.design !== "workers"}>
            <Slider
              title={t("Worker limit")}
              value={choice.workers}
              range={[1, first.workers]}
              onSlide={(workers) => choose({ workers })}
            />
          </fieldset>
        </div>
        <p class="quote">
          <span lang="en">“{view.change.text}”</span>
          <TaskTranslation of={view.change} />
        </p>
      </div>
      <div class="band halves">
        {pile(
          t(
            "{n, plural, one {# diff} other {# diffs}}, from {calls, plural, one {# model call} other {# model calls}}",
            { n: diffs.length, calls: view.calls },
          ),
          t("Reject"),
          diffs,
        )}
        {pile(
          t("{n, plural, one {# page} other {# pages}} with no diff", { n: others.length }),
          t("Needs a change"),
          others,
        )}
      </div>
      <div class="band row">
        <Button look="primary" onPress={() => state.choose({ checked: checked ? undefined : "yes" })}>
          {checked ? t("Hide the answers") : t("Check my review")}
        </Button>
        <p role="status">
          {checked
            ? t(
                "You caught {caught} of {faults, plural, one {# fault} other {# faults}}, and flagged {needless, plural, one {# sound page} other {# sound pages}}.",
                { caught, faults: faults.length, needless },
              )
            : t("Reject each bad diff, and tick each page that was missed.")}
        </p>
      </div>
    </Explorer>
  );
}
