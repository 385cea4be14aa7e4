import type { ComponentChildren, JSX } from "preact";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { Fields } from "../ui/Fields";
import { fetchData } from "../ui/frame/fetch-data";
import { LoadError } from "../ui/frame/LoadError";
import { useLoaded } from "../ui/frame/use-loaded";
import { ListingView } from "../ui/Listing";
import { type CaseInfo, type StepListings, titleOf } from "../ui/runs/case-info";
import type { RunView, ShownStep } from "../ui/runs/run-view";
import { DetailFrame } from "./DetailFrame";
import { Json, PromptView, RawReply } from "./ModelViews";

const roles: Record<ShownStep["kind"], string> = {
  decide: msg("Code decides."),
  propose: msg("This is what gets scored."),
  parallel: msg("Code starts several branches at once."),
  ask: msg("The model decides."),
  write: msg("The model supplies words, and decides nothing."),
  call: msg("The world answers."),
  approve: msg("A person decides."),
};

interface Props {
  caseInfo: CaseInfo;
  run: RunView;
  position: number;
  /** Whether it may say where the run went wrong. */
  ended: boolean;
  onChange(): void;
}

export function StepDetail({ caseInfo, onChange, ...props }: Props): JSX.Element {
  const { design } = props.run.choice;
  return (
    <StepTabs
      {...props}
      title={titleOf(caseInfo, design)}
      source={({ label }) => <StepSource caseInfo={caseInfo} design={design} label={label} />}
      controls={
        <Button push onPress={onChange}>
          {t("Change this step")}
        </Button>
      }
    />
  );
}

interface TabsProps extends Pick<Props, "run" | "position" | "ended"> {
  title: string;
  source(step: ShownStep): ComponentChildren;
  /** Goes above the result. */
  lead?: ComponentChildren;
  controls?: ComponentChildren;
}

export function StepTabs({
  title,
  run,
  position,
  ended,
  source,
  lead,
  controls,
}: TabsProps): JSX.Element | null {
  const step = run.steps[Math.min(position, run.steps.length) - 1];
  if (!step) return null;
  const blame = ended ? run.verdict?.blame : null;
  const result = (
    <>
      {lead}
      {blame?.step === step.id && (
        <p class="fault">{sideBySide(t("It went wrong here."), retell(blame.reason))}</p>
      )}
      <Fields value={resultOf(step)} />
    </>
  );
  return (
    <DetailFrame
      actor={step.actor}
      caption={sideBySide(t("{title}, step {step}.", { title, step: step.id }), t(roles[step.kind]))}
      sentence={step.sentence}
      tabs={[
        { value: "result", title: t("Result"), panel: result },
        step.actor === "model"
          ? { value: "saw", title: t("Prompt"), panel: <PromptView request={step.request} /> }
          : { value: "saw", title: t("What it saw"), panel: <Fields value={step.input} /> },
        step.actor === "model"
          ? { value: "raw", title: t("Raw reply"), panel: <RawReply step={step} /> }
          : {
              value: "raw",
              title: "JSON",
              panel: <Json value={{ input: step.input, output: step.output }} />,
            },
        { value: "source", title: t("Source"), panel: source(step) },
      ]}
      label={t("Step detail of {name}", { name: run.task.id })}
      stepKey={step.id}
      controls={controls}
    />
  );
}

function resultOf(step: ShownStep): unknown {
  if (step.actor === "model") return step.error ?? step.output;
  if (step.actor === "tool") return step.output?.ok ? step.output.value : step.output?.error;
  return step.output;
}

interface SourceProps {
  caseInfo: CaseInfo;
  design: string;
  label: string;
}

function StepSource({ caseInfo, design, label }: SourceProps): JSX.Element {
  const loaded = useLoaded(design, () => fetchData<StepListings>(caseInfo, `source-${design}`));
  const source = loaded.current ? loaded.value?.find((each) => each.label === label) : undefined;
  if (loaded.error) return <LoadError of={loaded} />;
  if (!source)
    return (
      <p class="muted">
        {loaded.current ? t("This step's label is not in the design's source.") : t("Loading the source…")}
      </p>
    );
  return (
    <div ref={revealMark}>
      <ListingView listing={source.listing} marked={source.marked} />
    </div>
  );
}

/** Scrolls the panel, and not the page, to the marked lines. */
function revealMark(holder: HTMLElement | null): void {
  const mark = holder?.querySelector("mark");
  const panel = holder?.parentElement;
  if (mark && panel)
    panel.scrollTop =
      mark.offsetTop + mark.offsetHeight > panel.clientHeight ? mark.offsetTop - panel.clientHeight / 3 : 0;
}
