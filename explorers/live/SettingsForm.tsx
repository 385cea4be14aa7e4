import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { apis, protocols } from "../../src/providers/connect";
import { isLoopback } from "../../src/providers/diagnose";
import { addressProblem } from "../../src/providers/http";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { plainOptions, Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { openSession } from "./open-session";
import { Address, lastAddress, rememberAddress } from "./remembered";
import { defaultCap, type Session } from "./session";
import { Waiting } from "./Waiting";

const presets: (Omit<Address, "model"> & { title: string })[] = [
  { title: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1", api: "chat" },
  { title: "Ollama", baseUrl: "http://127.0.0.1:11434/v1", api: "chat" },
  { title: "OpenAI", baseUrl: "https://api.openai.com/v1", api: "responses" },
  { title: "Anthropic", baseUrl: "https://api.anthropic.com/v1", api: "anthropic" },
];

function originOf(baseUrl: string): string | null {
  return addressProblem(baseUrl) ? null : new URL(baseUrl).origin;
}

/** On a phone the dialog scrolls, and the answer to a press may land below its edge. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

interface Props {
  session: Session | null;
  onSession(session: Session | null): void;
}

export function SettingsForm({ session, onSession }: Props): JSX.Element {
  const [settings, setSettings] = useState(lastAddress);
  const [key, setKey] = useState("");
  /** The server that the key was last sent to. */
  const [keyFor, setKeyFor] = useState<string | null>(null);
  const [refused, setRefused] = useState<{ problem: string; models: string[] } | null>(null);
  const [connecting, setConnecting] = useState<AbortController | null>(null);
  const baseUrl = settings.baseUrl.trim();
  const origin = originOf(baseUrl);
  const typeKey = (typed: string): void => {
    setKey(typed);
    setKeyFor(null);
  };
  const set = (change: Partial<Address>): void => {
    const next = { ...settings, ...change };
    // A key that was meant for one server must not follow the reader to the next.
    if (keyFor && originOf(next.baseUrl.trim()) !== keyFor) typeKey("");
    setSettings(next);
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (connecting) return;
    const stopper = new AbortController();
    setConnecting(stopper);
    setKeyFor(key ? origin : null);
    const endpoint = { api: settings.api, baseUrl, model: settings.model.trim(), key: key.trim() || null };
    const opened = await openSession(endpoint, session?.cap ?? defaultCap, stopper.signal);
    setConnecting(null);
    setRefused("session" in opened ? null : opened);
    if (!("session" in opened)) return;
    setSettings(opened.session.endpoint);
    rememberAddress(opened.session.endpoint);
    onSession(opened.session);
  };

  return (
    <form class="band stack" onSubmit={submit}>
      <Choices
        look="chips"
        label={t("Usual addresses")}
        options={presets.map(({ title, baseUrl }) => ({ title, value: baseUrl }))}
        value={baseUrl}
        onChoose={(chosen) =>
          set({ baseUrl: chosen, api: presets.find((each) => each.baseUrl === chosen)?.api, model: "" })
        }
      />
      <TextField
        exact
        inputMode="url"
        title={t("Base address")}
        hint="http://127.0.0.1:8080/v1"
        value={settings.baseUrl}
        onType={(baseUrl) => set({ baseUrl })}
      />
      <Select
        label={t("Protocol")}
        options={apis.map((api) => ({ value: api, title: protocols[api].title }))}
        value={settings.api}
        onChoose={(api) => set({ api: Address.shape.api.parse(api) })}
      />
      <TextField
        exact
        title={t("Model")}
        hint={t("Leave empty to see the server's list")}
        value={settings.model}
        onType={(model) => set({ model })}
      />
      <TextField type="password" title={t("Key, if needed")} value={key} onType={typeKey} />
      <p class="muted small">
        {t(
          "The key stays in this page's memory, and goes only to {address}. Leaving the page forgets it. A hosted service bills you for each call.",
          { address: origin ?? t("that address") },
        )}
      </p>
      {key && origin?.startsWith("http:") && !isLoopback(baseUrl) && (
        <p class="bad">{t("This address is not https, so the key would cross the network unencrypted.")}</p>
      )}
      {refused && !connecting && (
        <p class={refused.models.length > 0 ? undefined : "fault"} role="alert" ref={reveal}>
          {retell(refused.problem)}
        </p>
      )}
      {refused && refused.models.length > 0 && (
        <Select
          label={t("The server lists")}
          options={[{ value: "", title: t("Choose…") }, ...plainOptions(refused.models)]}
          value={refused.models.includes(settings.model) ? settings.model : ""}
          onChoose={(model) => set({ model })}
        />
      )}
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={connecting !== null}>
          {connecting ? t("Connecting…") : t("Connect")}
        </button>
        {connecting && <Button onPress={() => connecting.abort()}>{t("Stop")}</Button>}
        {connecting && <Waiting />}
        {session && (
          <Button
            onPress={() => {
              typeKey("");
              onSession(null);
            }}
          >
            {t("Disconnect")}
          </Button>
        )}
      </div>
    </form>
  );
}
