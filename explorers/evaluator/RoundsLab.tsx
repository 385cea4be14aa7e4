import type { JSX } from "preact";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Count } from "../ui/Count";
import { PairVerdict } from "../ui/chart/PairVerdict";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Icon } from "../ui/Icon";
import { Provenance } from "../ui/runs/Provenance";
import { wholeField } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import type { RoundsLab as declared } from "./build";
import { Rounds } from "./Rounds";
import { loadRounds } from "./view";
import "./evaluator.css";

type Props = Prepared<typeof declared>;

const evaluators = [
  { value: "code-loop", title: msg("Code checks") },
  { value: "loop", title: msg("Code, then a model") },
];

export default function RoundsLab({ id, caseInfo, task, first, mostRounds }: Props): JSX.Element {
  const state = useExplorerState(id);
  const { fields } = state;
  const design = evaluators.find(({ value }) => value === fields.design)?.value ?? "loop";
  const limit = wholeField(fields.limit, [1, mostRounds], mostRounds);
  const loaded = useLoaded([design, limit], () => loadRounds(caseInfo, design, limit));
  const view = loaded.value ?? first;
  const [product] = [fields.task, task].flatMap((named) => view.products.filter((each) => each.id === named));
  return (
    <Explorer
      state={state}
      label={t("Step through the rounds")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} priced={false} />}
    >
      <div class="band row">
        <Count
          title={t("Round limit")}
          most={mostRounds}
          value={limit}
          onChoose={(value) => state.choose({ limit: String(value) })}
        />
        <Choices
          label={t("Evaluator")}
          options={evaluators.map(({ value, title }) => ({ value, title: t(title) }))}
          value={design}
          onChoose={(value) => state.choose({ design: value })}
        />
      </div>
      {product && (
        <Rounds
          product={product}
          round={wholeField(fields.round, [1, product.rounds.length], 1)}
          onRound={(round) => state.choose({ task: product.id, round: String(round) })}
        />
      )}
      <div class="band stack">
        <fieldset class="snug products">
          <legend class="eyebrow">{t("Choose a product. A dot is a draft")}</legend>
          {view.products.map(({ id: each, name, rounds, published, correct, got }) => (
            <Button
              key={each}
              aria-pressed={each === product?.id}
              aria-label={t("{name}: {n, plural, one {# draft} other {# drafts}}, {got}", {
                name,
                n: rounds.length,
                got: retell(got),
              })}
              data-ending={published ? (correct ? "right" : "wrong") : "person"}
              onPress={() => state.choose({ task: each, round: undefined })}
            >
              <Icon name={published ? (correct ? "right" : "wrong") : "person"} />
              {name.split(" ").at(-1)}
              <span class="push">{"•".repeat(rounds.length)}</span>
            </Button>
          ))}
        </fieldset>
      </div>
      <div class="band halves">
        <Tallies
          of={{
            [t("published and right")]: t("{n} of {total}", { n: view.right, total: view.products.length }),
            [t("published with a fault")]: String(view.faulty),
            [t("sent to an editor")]: String(view.toEditor),
            [t("model calls")]: String(view.calls),
          }}
        />
        <div class="stack">
          <p class="eyebrow">{t("First: this loop. Second: one call")}</p>
          <PairVerdict pair={view.pair} first={t("The loop")} second={t("One call")} />
        </div>
      </div>
    </Explorer>
  );
}
