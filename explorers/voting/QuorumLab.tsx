import type { JSX } from "preact";
import { listed, msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Prepared } from "../ui/build/declare";
import { Count } from "../ui/Count";
import { PairVerdict } from "../ui/chart/PairVerdict";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Outcome } from "../ui/Outcome";
import { Provenance } from "../ui/runs/Provenance";
import { TaskTranslation } from "../ui/runs/TaskText";
import { wholeField } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import { useAwake } from "../ui/use-awake";
import type { QuorumLab as declared } from "./build";
import { type ReviewRow, viewQuorum } from "./view";
import "./voting.css";

type Props = Prepared<typeof declared>;

const rowsInFirstHtml = 20;

export default function QuorumLab({ id, caseInfo, first }: Props): JSX.Element {
  const state = useExplorerState(id);
  const { fields } = state;
  const quorum = wholeField(fields.quorum, [1, first.judges.length], first.quorum);
  const loaded = useLoaded(quorum, () => viewQuorum(caseInfo, quorum));
  const view = loaded.value ?? first;
  const rows = useAwake() ? view.rows : view.rows.slice(0, rowsInFirstHtml);
  const names = view.judges.map(({ name }) => retell(name));
  return (
    <Explorer
      state={state}
      label={t("Change the quorum")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} priced={false} />}
    >
      <div class="band halves">
        <div class="stack">
          <Count
            title={t("Votes to remove")}
            most={names.length}
            value={quorum}
            onChoose={(value) => state.replace({ quorum: String(value) })}
          />
          <Tallies
            of={{
              [t("reviews right")]: t("{n} of {total}", { n: view.right, total: view.rows.length }),
              [t("fakes published")]: String(view.fakesPublished),
              [t("genuine removed")]: String(view.genuineRemoved),
            }}
          />
          <p class="muted">
            {t("Right when judging alone: {scores}.", {
              scores: listed(view.judges.map(({ right }, at) => `${names[at]} ${right}`)),
            })}
          </p>
        </div>
        <div class="stack">
          <p class="eyebrow">{t("First: this panel. Second: the {judge} alone", { judge: names[0] })}</p>
          <PairVerdict pair={view.pair} first={t("The panel")} second={t("One judge")} />
        </div>
      </div>

      <ol
        class="ruled list ballots"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so keys must reach it
        tabIndex={0}
        aria-label={t("Reviews and votes, the most misleading first")}
      >
        {rows.map((row) => (
          <Ballots key={row.id} row={row} names={names} />
        ))}
      </ol>
    </Explorer>
  );
}

const fates: Record<string, string> = { remove: msg("Removed"), publish: msg("Published") };

function Ballots({ row, names }: { row: ReviewRow; names: string[] }): JSX.Element {
  return (
    <li>
      <p class="serif">
        <span lang="en">“{row.text}”</span> <span class="tag">{row.fake ? t("fake") : t("genuine")}</span>
        <TaskTranslation of={row} />
      </p>
      <dl>
        {row.ballots.map(({ fake, right }, index) => (
          <Vote key={names[index]} by={names[index]} right={right}>
            {fake === null ? t("no vote") : fake ? t("fake") : t("genuine")}
          </Vote>
        ))}
        <Vote by={t("The panel")} right={row.correct}>
          {t(fates[row.outcome] ?? msg("To a person"))}
        </Vote>
      </dl>
    </li>
  );
}

function Vote({ by, right, children }: { by?: string; right: boolean; children: string }): JSX.Element {
  return (
    <div>
      <dt class="muted">{by}</dt>
      <dd>
        <Outcome good={right}>{children}</Outcome>
        <span class="sr-only">{right ? t(", rightly") : t(", wrongly")}</span>
      </dd>
    </div>
  );
}
