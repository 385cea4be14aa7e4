import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import type { ImportedStep, ReplyStep } from "../../src/importers/traces/imported";
import { unpack } from "../../src/importers/traces/json-values";
import { asText } from "../../src/importers/traces/loose";
import type { Turn } from "../../src/importers/traces/messages/turn";
import { oneLine, sentenceOf, toolName } from "../../src/importers/traces/sentence";
import { formatNumber, formatSeconds } from "../../src/measure/format";
import { DetailFrame } from "../trace/DetailFrame";
import { Json, Messages, type ShownMessage } from "../trace/ModelViews";
import { Fields } from "../ui/Fields";
import { LongText } from "../ui/LongText";
import { commas, sentence } from "../ui/punctuate";
import type { Remark } from "./remarks";

interface Props {
  step: ImportedStep;
  id: string;
  run: number;
  remarks: readonly Remark[];
}

const inputTitles = { reply: msg("Prompt"), call: msg("Arguments"), plain: msg("What it saw") };

function captionOf(step: ImportedStep): string {
  if (step.kind === "plain") return "";
  const tokens = step.kind === "reply" ? step.tokens : null;
  const facts = commas([
    step.kind === "reply" && step.model !== null && toolName(step.model),
    tokens &&
      t("{input} tokens in and {output} out", {
        input: formatNumber(tokens.input),
        output: formatNumber(tokens.output),
      }),
    step.ms !== null && (step.ms < 100 ? `${formatNumber(step.ms, 1)} ms` : formatSeconds(step.ms)),
  ]);
  return facts && sentence(facts);
}

export function ImportedDetail({ step, id, run, remarks }: Props): JSX.Element {
  const hasInput = step.kind !== "plain" || step.input !== undefined;
  const faults = remarks.slice(0, 10).map(({ message, wrong }, index) => (
    <p key={index} class="fault" data-wrong={wrong}>
      {oneLine(message, 300)}
    </p>
  ));
  const saw = {
    value: "saw",
    title: t(inputTitles[step.kind]),
    panel: [faults, <Input key="input" step={step} />],
  };
  return (
    <DetailFrame
      actor={step.actor}
      caption={sideBySide(t("Step {n}.", { n: id }), captionOf(step))}
      sentence={oneLine(sentenceOf(step), 160)}
      tabs={[
        { value: "result", title: t("Result"), panel: [faults, <Output key="output" step={step} />] },
        ...(hasInput ? [saw] : []),
        { value: "raw", title: "JSON", panel: <Json value={step.raw} /> },
      ]}
      label={t("Step detail")}
      stepKey={`${run} ${id}`}
    />
  );
}

/** Text that holds JSON is shown as its fields. */
function Value({ value, absent }: { value: unknown; absent: string }): JSX.Element {
  const unpacked = useMemo(() => unpack(value), [value]);
  if (value === undefined || value === "")
    return <p class="muted">{value === "" ? t("Empty text.") : absent}</p>;
  return <Fields value={unpacked} />;
}

function Output({ step }: { step: ImportedStep }): JSX.Element {
  if (step.kind === "reply") return <Reply step={step} />;
  if (step.kind === "plain")
    return <Value value={step.output} absent={t("The file holds no output for this step.")} />;
  const absent =
    step.outcome === "none"
      ? t("The call may not have run, or the file may end before its result.")
      : t("The call ended, but the file does not say with what.");
  return <Value value={step.result} absent={absent} />;
}

function Reply({ step: { reply, fault } }: { step: ReplyStep }): JSX.Element {
  const { text, reasoning, calls, other } = reply;
  const asked = calls.map(({ name, args }) => ({ tool: name, arguments: args }));
  const empty = text === "" && calls.length + other.length === 0;
  return (
    <>
      {fault !== null && <p class="fault">{oneLine(fault, 2000)}</p>}
      {reasoning !== "" && (
        <details>
          <summary>{t("Its reasoning")}</summary>
          <LongText raw text={reasoning} />
        </details>
      )}
      {text !== "" && <Value value={text} absent="" />}
      {calls.length > 0 && <Fields value={asked} />}
      {other.length > 0 && <Json value={other} />}
      {empty && <p class="muted">{t("The file holds no text and no call for this reply.")}</p>}
    </>
  );
}

function shownMessage(turn: Turn | undefined): ShownMessage {
  if (!turn) return { role: "", text: "" };
  const lines = [
    ...turn.results.map(({ value }) => asText(value)),
    turn.text,
    ...turn.calls.map(({ name, args }) => `${name}(${asText(args)})`),
    ...turn.other.map(asText),
  ];
  return { role: turn.unknownRole ?? turn.role, text: lines.filter(Boolean).join("\n") };
}

function Input({ step }: { step: ImportedStep }): JSX.Element {
  if (step.kind !== "reply")
    return (
      <Value
        value={step.kind === "call" ? step.call.args : step.input}
        absent={t("The file leaves them out.")}
      />
    );
  const { turns, length } = step.prompt;
  if (length === 0) return <p class="muted">{t("The file holds no prompt for this call.")}</p>;
  return <Messages length={length} at={(index) => shownMessage(turns[index])} />;
}
