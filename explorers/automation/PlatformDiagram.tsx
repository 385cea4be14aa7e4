import type { ComponentChildren, JSX } from "preact";
import type { Worker } from "../../src/cases/automation/platform/worker";
import type { Trigger } from "../../src/cases/automation/platform/workflow";
import { digestMs, pollMs, type Simulation } from "../../src/cases/automation/simulation";
import { formatClock } from "../../src/cases/automation/tally";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { formatNumber } from "../../src/measure/format";
import { Icon } from "../ui/Icon";
import { rich } from "../ui/rich";
import { conditionTitles } from "./Controls";

/** Up to this many workers have room to say what they are doing. */
const mostInWords = 4;
const slots = 30;

function Stage({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <li class="platform-stage">
      <p class="eyebrow row spread">
        {title} <Icon name="forward" />
      </p>
      <div class="stack snug">{children}</div>
    </li>
  );
}

interface PartProps {
  actor: "code" | "model" | "tool";
  name: string;
  count: number;
  active: boolean;
  broken?: boolean;
  children: ComponentChildren;
}

function Part({ actor, name, count, active, broken = false, children }: PartProps): JSX.Element {
  return (
    <div class="platform-part" data-actor={actor} data-active={active} data-bad={broken}>
      <p class="row snug platform-name">
        <Icon name={broken ? "wrong" : actor} /> <strong>{name}</strong>
        <span class="push">{formatNumber(count)}</span>
      </p>
      {children}
    </div>
  );
}

function doing({ activity, execution }: Worker): string {
  if (!execution) return activity === "stopped" ? t("stopped") : t("idle");
  return `#${execution.number} ${activity === "throttled" ? t("waits its turn") : retell(execution.step.name)}`;
}

function WorkerCell({ worker, worded }: { worker: Worker; worded: boolean }): JSX.Element {
  const { activity, execution, number } = worker;
  const actor = execution?.step.actor;
  const icon = activity === "stopped" ? "wrong" : activity === "throttled" ? "pause" : actor;
  return (
    <li class="tinted" data-actor={actor} data-activity={activity} data-bad={activity === "stopped"}>
      {icon && <Icon name={icon} />}
      <span class="sr-only">{t("Worker {n}: ", { n: number })}</span>
      <span class={worded ? undefined : "sr-only"}>{doing(worker)}</span>
    </li>
  );
}

/** The platform as it stands, from left to right in the order in which an event meets its parts. */
export function PlatformDiagram({ simulation }: { simulation: Simulation }): JSX.Element {
  const { platform, webhook, mailbox, poller, now } = simulation;
  const { queue, statuses, workers } = platform;
  const nextIn = (everyMs: number): string => formatClock(everyMs - (now % everyMs) + 999);
  const running = workers.flatMap(({ execution }) => execution ?? []);
  const triggerPart = (kind: Trigger): Pick<PartProps, "actor" | "count" | "active"> => ({
    actor: "code",
    count: platform.startedBy(kind),
    active: running.some(({ trigger }) => trigger === kind),
  });
  const unseen = mailbox.length - poller.seen.size;
  const throttled = workers.filter(({ activity }) => activity === "throttled").length;
  return (
    <ol class="band platform" aria-label={t("The platform's parts")}>
      <Stage title={t("Triggers")}>
        <Part name="webhook" {...triggerPart("webhook")}>
          <p>{t("{n, number} dropped", { n: webhook.dropped })}</p>
          <p>{webhook.deduplicates ? t("remembers ids") : t("takes anything")}</p>
        </Part>
        <Part name={t("poller")} {...triggerPart("poller")}>
          <p>{t("{n} new of {total}", { n: unseen, total: mailbox.length })}</p>
          <p>{t("looks in {time}", { time: nextIn(pollMs) })}</p>
        </Part>
        <Part name={t("schedule")} {...triggerPart("schedule")}>
          <p>{t("sends a digest")}</p>
          <p>{t("next in {time}", { time: nextIn(digestMs) })}</p>
        </Part>
      </Stage>
      <Stage title={t("Queue")}>
        <div class="platform-part platform-queue" data-actor="code">
          <p>{rich("{n} in line", { n: <strong>{formatNumber(queue.depth)}</strong> })}</p>
          <div aria-hidden="true">
            {Array.from({ length: slots }, (_slot, index) => (
              <span key={index} data-full={index < queue.depth} />
            ))}
          </div>
          <p>{t("{n, number} to retry", { n: statuses.waiting })}</p>
          <p>{t("{n, number} stalled", { n: statuses.stalled })}</p>
        </div>
      </Stage>
      <Stage title={t("Workers")}>
        <div class="platform-part platform-pool">
          <ul data-worded={workers.length <= mostInWords}>
            {workers.map((worker) => (
              <WorkerCell key={worker.number} worker={worker} worded={workers.length <= mostInWords} />
            ))}
          </ul>
          <p>
            <Icon name="pause" /> {t("{n} rate-limited", { n: throttled })}
          </p>
        </div>
      </Stage>
      <Stage title={t("Connectors")}>
        {platform.connectors.map(({ spec, calls, condition }) => (
          <Part
            key={spec.name}
            actor={spec.name === "model" ? "model" : "tool"}
            name={retell(spec.name)}
            count={calls}
            active={running.some(({ step }) => step.connector === spec.name)}
            broken={condition !== "up"}
          >
            <p>
              {condition === "up"
                ? t("{n} calls a second", { n: spec.perSecond })
                : t(conditionTitles[condition])}
            </p>
            <p>{spec.credential}</p>
          </Part>
        ))}
      </Stage>
    </ol>
  );
}
