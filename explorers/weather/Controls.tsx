import type { ComponentChildren, JSX } from "preact";
import { City, cities, longestText, Outage, routes } from "../../src/cases/weather/content";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { LivePanel } from "../live/LivePanel";
import { Choices } from "../ui/Choices";
import { Ticks } from "../ui/form/Ticks";
import { Slider, Tick } from "../ui/Inputs";
import { plainOptions, Select } from "../ui/Select";
import type { Panel, Settings, WeatherData } from "./settings";
import type { LiveRuns } from "./use-live-runs";

type Budget = "attempts" | "replans" | "modelCalls";

interface Props {
  settings: Settings;
  data: WeatherData;
  show: readonly Panel[];
  live: LiveRuns | null;
  /** Takes a raw value from a control. One that does not fit is ignored. */
  set(change: Partial<Record<keyof Settings, unknown>>): void;
}

const cityNames: Record<City, string> = { Tokyo: msg("Tokyo"), Paris: msg("Paris") };

function outageTitle(outage: string): string {
  const [source, city] = outage.split(":");
  return t("{city} {source, select, primary {primary} other {backup}}", {
    city: t(cityNames[City.parse(city)]),
    source,
  });
}

function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="stack snug">
      <legend class="eyebrow">{title}</legend>
      {children}
    </fieldset>
  );
}

type Asked = Pick<Settings, "cities" | "fahrenheit">;
type AskedProps = { asked: Asked; onChange(change: Partial<Asked>): void };

function CitiesAndUnit({ asked, onChange }: AskedProps): JSX.Element {
  return (
    <div class="row">
      <Ticks
        options={cities}
        chosen={asked.cities}
        titleOf={(city) => t(cityNames[city])}
        onChange={(chosen) => onChange({ cities: cities.filter((city) => chosen.includes(city)) })}
      />
      <Tick on={asked.fahrenheit} onToggle={() => onChange({ fahrenheit: !asked.fahrenheit })}>
        {t("Fahrenheit")}
      </Tick>
    </div>
  );
}

export const firstPlay: Settings["played"] = { route: "clarify", cities: [], fahrenheit: false };

function SentenceControls({ settings: { sentence, text, played }, data, set }: Props): JSX.Element {
  return (
    <>
      <Select
        bare
        label={t("Sentence")}
        options={[
          ...data.sentences.map(({ id, text, translation, slice }) => ({
            value: id,
            title: translation ?? text,
            group: retell(slice.replaceAll("_", " ")),
          })),
          { value: "own", title: t("Write your own…") },
        ]}
        value={sentence}
        onChoose={(sentence) => set({ sentence })}
      />
      {sentence === "own" && (
        <input
          type="text"
          aria-label={t("Your sentence")}
          maxLength={longestText}
          value={text}
          onInput={({ currentTarget }) => set({ text: currentTarget.value })}
        />
      )}
      <Tick on={played !== null} onToggle={() => set({ played: played ? null : firstPlay })}>
        {t("I will play the router")}
      </Tick>
      {played && (
        <>
          <Select
            bare
            label={t("Route")}
            options={routes.map((value) => ({ value, title: t("route: {route}", { route: value }) }))}
            value={played.route}
            onChoose={(route) => set({ played: { ...played, route } })}
          />
          <CitiesAndUnit asked={played} onChange={(change) => set({ played: { ...played, ...change } })} />
        </>
      )}
    </>
  );
}

export function Controls(props: Props): JSX.Element {
  const { settings, data, show, live, set } = props;
  const { input, steps, played, down } = settings;
  const usesModel = (input === "sentence" && !played) || steps === "model planner";
  const slider = (
    name: City | Budget,
    title: string,
    range: [number, number],
    unit?: string,
  ): JSX.Element => (
    <Slider {...{ title, range, unit }} value={settings[name]} onSlide={(value) => set({ [name]: value })} />
  );
  return (
    <div class="band stack weather-controls">
      <Group title={t("Request")}>
        {show.includes("input") && (
          <Choices
            label={t("Kind of request")}
            options={[
              { value: "form", title: t("Form") },
              { value: "sentence", title: t("Sentence") },
            ]}
            value={input}
            onChoose={(value) => set({ input: value })}
          />
        )}
        {input === "form" ? (
          <CitiesAndUnit asked={settings} onChange={set} />
        ) : (
          <SentenceControls {...props} />
        )}
        <Select
          bare
          label={t("Language of the answer")}
          options={[
            { value: "en", title: t("Answer in English") },
            { value: "zh-CN", title: t("Answer in Chinese") },
          ]}
          value={settings.language}
          onChoose={(language) => set({ language })}
        />
      </Group>
      {show.includes("steps") && (
        <Group title={t("Who orders the steps")}>
          <Select
            bare
            label={t("Who orders the steps")}
            options={[
              { value: "workflow", title: t("Workflow") },
              { value: "code planner", title: t("Code planner") },
              { value: "model planner", title: t("Model planner") },
            ]}
            value={steps}
            onChoose={(steps) => set({ steps })}
          />
        </Group>
      )}
      {usesModel && (
        <Group title={t("Model")}>
          <Choices
            label={t("Recorded model")}
            options={plainOptions(Object.keys(data.models))}
            value={live?.chosen ? "" : settings.model}
            onChoose={(model) => {
              live?.choose(false);
              set({ model });
            }}
          />
          {live ? (
            <Tick on={live.chosen} onToggle={() => live.choose(!live.chosen)}>
              {t("Use {model}, live", { model: live.name })}
            </Tick>
          ) : (
            <p>
              <LivePanel />
            </p>
          )}
        </Group>
      )}
      {show.includes("record") && (
        <Group title={t("The record")}>
          {cities.map((city) => slider(city, t(cityNames[city]), [-20, 45], " °C"))}
        </Group>
      )}
      {show.includes("outages") && (
        <Group title={t("Sources that are down")}>
          <div class="weather-outages">
            <Ticks
              options={Outage.options}
              chosen={down}
              titleOf={outageTitle}
              onChange={(down) => set({ down })}
            />
          </div>
        </Group>
      )}
      {show.includes("budgets") && (
        <Group title={t("Budgets")}>
          {slider("attempts", t("Attempts"), [0, 10])}
          {slider("replans", t("Replans"), [0, 3])}
          {slider("modelCalls", t("Model calls"), [0, 4])}
        </Group>
      )}
    </div>
  );
}
