import type { ComponentChildren, JSX } from "preact";
import { type Condition, conditions } from "../../src/cases/automation/platform/connector";
import { type Action, invoicesIn, mostInvoices } from "../../src/cases/automation/script";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Tick } from "../ui/Inputs";
import { plainOptions, Select } from "../ui/Select";
import type { Playing } from "./use-simulation";

export const panels = ["load", "duplicates", "faults"] as const;
export type Panel = (typeof panels)[number];

const burst = 5000;
const sizes = plainOptions(["1", "2", "4", "8", "16", "32"]);

export const conditionTitles: Record<Condition, string> = {
  up: msg("up"),
  down: msg("down"),
  silent: msg("answers lost"),
  revoked: msg("token revoked"),
};

function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      <strong class="automation-group">{title}</strong>
      {children}
    </div>
  );
}

export function Controls({ player, show }: { player: Playing; show: readonly Panel[] }): JSX.Element {
  const { simulation, act } = player;
  const { platform, webhook, accounts } = simulation;
  const sender = (title: string, actions: Action[], primary = false): JSX.Element => {
    const invoices = actions.reduce((sum, action) => sum + invoicesIn(action), 0);
    return (
      <Button
        look={primary ? "primary" : undefined}
        disabled={simulation.invoices + invoices > mostInvoices}
        onPress={() => {
          if (invoices === burst) player.setSpeed(100);
          else if (!simulation.busy && player.speed === 100) player.setSpeed(1);
          act(...actions);
        }}
      >
        {title}
      </Button>
    );
  };
  return (
    <div class="band stack">
      {show.includes("load") && (
        <Group title={t("Workers")}>
          <Choices
            label={t("Workers")}
            options={sizes}
            value={String(platform.size)}
            onChoose={(size) => act({ do: "workers", number: Number(size) })}
          />
        </Group>
      )}
      {show.includes("duplicates") && (
        <Group title={t("Defences")}>
          <Tick
            on={webhook.deduplicates}
            onToggle={() => act({ do: "deduplication", on: !webhook.deduplicates })}
          >
            {t("Deduplication")}
          </Tick>
          <Tick on={accounts.keyed} onToggle={() => act({ do: "idempotency", on: !accounts.keyed })}>
            {t("Idempotency key")}
          </Tick>
        </Group>
      )}
      {show.includes("faults") && (
        <Group title={t("Break")}>
          {platform.connectors.map(({ spec: { name }, condition }) => (
            <Select
              key={name}
              label={retell(name)}
              options={conditions.map((value) => ({ value, title: t(conditionTitles[value]) }))}
              value={condition}
              onChoose={(chosen) => {
                const found = conditions.find((each) => each === chosen);
                if (found) act({ do: "connector", name, condition: found });
              }}
            />
          ))}
        </Group>
      )}
      <Group title={t("Send")}>
        {sender(t("One invoice"), [{ do: "send" }], true)}
        {show.includes("load") && sender(t("One by email"), [{ do: "email" }])}
        {show.includes("load") &&
          sender(t("A burst of {n, number}", { n: burst }), [{ do: "burst", number: burst }])}
        {show.includes("duplicates") && sender(t("One, delivered twice"), [{ do: "twice" }])}
        {show.includes("duplicates") &&
          sender(t("One, and stop its worker mid-write"), [{ do: "stop-mid-write" }, { do: "send" }])}
        {show.includes("faults") && (
          <Button onPress={platform.statuses.failed > 0 ? () => act({ do: "replay" }) : null}>
            {t("Replay what failed")}
          </Button>
        )}
        {simulation.invoices + (show.includes("load") ? burst : 1) > mostInvoices && (
          <span class="muted">{t("One run takes {n, number} invoices at most.", { n: mostInvoices })}</span>
        )}
      </Group>
    </div>
  );
}
