import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Attempt, Execution } from "../../src/cases/automation/platform/workflow";
import type { Simulation } from "../../src/cases/automation/simulation";
import { standing } from "../../src/cases/automation/tally";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { formatNumber } from "../../src/measure/format";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Fields } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { Pager } from "../ui/Pager";
import { rich } from "../ui/rich";
import { Select } from "../ui/Select";

const onAPage = 6;

const errorsOf = ({ history }: Execution): number => history.filter(({ error }) => error !== null).length;

const filters: { value: string; title: string; keeps(execution: Execution): boolean }[] = [
  { value: "all", title: msg("all"), keeps: ({ history }) => history.length > 0 },
  { value: "paid", title: msg("paid"), keeps: ({ outcome }) => outcome === "paid" },
  { value: "held", title: msg("held"), keeps: ({ outcome }) => outcome === "held" },
  { value: "errors", title: msg("with errors"), keeps: ({ history }) => history.some(({ error }) => error) },
  { value: "failed", title: msg("failed"), keeps: ({ status }) => status === "failed" },
];

const second = (ms: number): string => formatNumber(ms / 1000, 1);

function Try({ attempt }: { attempt: Attempt }): JSX.Element {
  const { step, actor, worker, credential, started, wrote, ended, input, output, error } = attempt;
  const answered = ended !== null && error === null;
  return (
    <li>
      <p class="row">
        <ActorBadge actor={actor} /> <strong>{retell(step)}</strong>
        <span class="muted">
          {t("at {second} s, by worker {worker}", { second: second(started), worker })}
        </span>
      </p>
      {wrote !== null && (
        <p>
          {answered
            ? t("The service acted at {wrote} s. Its answer came at {ended} s.", {
                wrote: second(wrote),
                ended: second(ended),
              })
            : t("The service acted at {wrote} s.", { wrote: second(wrote) })}
        </p>
      )}
      {error && <p class="bad">{retell(error)}</p>}
      <details>
        <summary>{t("Input and output")}</summary>
        <Fields value={{ input, output, ...(credential && { credential }) }} />
      </details>
    </li>
  );
}

/** How an execution stands, and how often its invoice has been paid if that is more than once. */
function Standing({ execution, simulation }: { execution: Execution; simulation: Simulation }): JSX.Element {
  const times = simulation.accounts.timesPaid.get(execution.title) ?? 0;
  const stands = retell(standing(execution));
  const paid = t("paid {times, plural, =2 {twice} other {# times}}", { times });
  const repeated = execution.outcome === "paid" ? paid : t("{stands}, but {paid}", { stands, paid });
  return (
    <strong class={times > 1 || execution.status === "failed" ? "bad" : undefined}>
      {times > 1 ? repeated : stands}
    </strong>
  );
}

interface Props {
  simulation: Simulation;
  onOpen(execution: Execution | null): void;
}

/** What has become of the last invoice to come in. */
export function Latest({ simulation, quiet, onOpen }: Props & { quiet: boolean }): JSX.Element {
  const execution = simulation.platform.executions.findLast(
    ({ trigger }) => trigger === "webhook" || trigger === "poller",
  );
  if (!execution) return <p class="quote muted automation-latest">{t("No invoice has come in yet.")}</p>;
  return (
    <p class="quote automation-latest" aria-live={quiet ? "off" : "polite"}>
      {rich("{invoice}: {standing}.", {
        invoice: retell(execution.title),
        standing: <Standing {...{ execution, simulation }} />,
      })}{" "}
      <Button look="text" onPress={() => onOpen(execution)}>
        {t("See its steps")}
      </Button>
    </p>
  );
}

/** The executions that have started, newest first. One opens in the list's place. */
export function History({ simulation, chosen, onOpen }: Props & { chosen: Execution | null }): JSX.Element {
  const { executions } = simulation.platform;
  const [filter, setFilter] = useState("all");
  const [turnedTo, turnTo] = useState(0);
  const opened = chosen && executions[chosen.number - 1] === chosen ? chosen : null;

  // Opening and closing both remove the button that was pressed.
  const holder = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  useEffect(() => {
    pressed.current ||= chosen !== null;
    if (pressed.current) holder.current?.querySelector<HTMLElement>("button")?.focus({ preventScroll: true });
    if (chosen) holder.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  if (opened)
    return (
      <div class="history" ref={holder}>
        <p class="row">
          <Button onPress={() => onOpen(null)}>
            <Icon name="back" /> {t("History")}
          </Button>
          <span>
            {rich("#{n} {invoice}: {standing}", {
              n: opened.number,
              invoice: retell(opened.title),
              standing: <Standing execution={opened} simulation={simulation} />,
            })}
          </span>
        </p>
        <ol class="list history-tries">
          {opened.history.map((attempt, index) => (
            <Try key={index} attempt={attempt} />
          ))}
        </ol>
      </div>
    );

  const kept = executions.filter(filters.find(({ value }) => value === filter)?.keeps ?? (() => true));
  // The list can shrink under the reader.
  const from = Math.min(turnedTo, onAPage * Math.max(Math.ceil(kept.length / onAPage) - 1, 0));
  const shown = kept.reverse().slice(from, from + onAPage);
  return (
    <div class="history" ref={holder}>
      <div class="row">
        <Select
          label={t("History")}
          options={filters.map(({ value, title }) => ({ value, title: t(title) }))}
          value={filter}
          onChoose={(value) => {
            setFilter(value);
            turnTo(0);
          }}
        />
        <Pager
          earlier={t("Newer")}
          later={t("Older")}
          from={from}
          size={onAPage}
          total={kept.length}
          onTurn={turnTo}
        />
      </div>
      <ol
        class="picks history-rows"
        aria-label={t("{n} {n, plural, one {execution} other {executions}}, newest first", {
          n: kept.length,
        })}
      >
        {kept.length === 0 && <li class="muted">{t("There is no such execution yet.")}</li>}
        {shown.map((execution, row) => (
          // Rows keep their buttons as the list moves, so that a press or the focus is not lost.
          <li key={row}>
            <button type="button" onClick={() => onOpen(execution)}>
              <span class="muted">#{execution.number}</span>
              <span class="one-line">{retell(execution.title)}</span>
              <span class="bad">
                {errorsOf(execution) > 0 &&
                  t("{n, plural, one {# error} other {# errors}}", { n: errorsOf(execution) })}
              </span>
              <Standing {...{ execution, simulation }} />
              <Icon name="forward" />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
