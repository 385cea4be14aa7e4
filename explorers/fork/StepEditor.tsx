import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Fault, modelFaults, toolFaults } from "../../src/engine/faults";
import { replyForm, replyFrom, shapeOf, startingValue } from "../../src/engine/form";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { writtenReply } from "../../src/engine/model";
import type { Given } from "../../src/engine/run";
import { toJsonSchema } from "../../src/engine/schema";
import { succeed } from "../../src/engine/tool";
import type { ModelStep, Step, ToolStep } from "../../src/engine/trace";
import type { ToolInfo } from "../../src/measure/case";
import { PromptView } from "../trace/ModelViews";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { SchemaForm } from "../ui/form/SchemaField";
import { Tick } from "../ui/Inputs";
import { LongText } from "../ui/LongText";
import { TextField } from "../ui/TextField";
import type { Edit } from "./fork";

interface Props<Kind extends Step = Step> {
  step: Kind;
  /** What the fork already gives for this step. */
  given: Given | undefined;
  tools: readonly ToolInfo[];
  onEdit(given: Given, by: Edit["by"]): void;
}

export function StepEditor({ step, ...rest }: Props): JSX.Element {
  switch (step.actor) {
    case "model":
      return <ModelEditor step={step} {...rest} />;
    case "tool":
      return <ToolEditor step={step} {...rest} />;
    case "person":
      return (
        <div class="row">
          {[true, false].map((approved) => (
            <Button key={approved} onPress={() => rest.onEdit({ actor: "person", approved }, "hand")}>
              {approved ? t("Approve and run on") : t("Refuse and run on")}
            </Button>
          ))}
        </div>
      );
    case "code":
      return (
        <p class="muted">
          {t(
            "Code works this step out from what came before, so it has nothing to replace. Choose a step by a model, a tool or a person, or change a limit below.",
          )}
        </p>
      );
  }
}

function ModelEditor({ step: { id, request, output, reply }, onEdit }: Props<ModelStep>): JSX.Element {
  const schema = replyForm(request);
  const [tab, setTab] = useState("form");
  const [value, setValue] = useState(() => startingValue(schema, output ?? undefined));
  // A reply that did not parse has no place in the form, and is shown as it was.
  const [raw, setRaw] = useState(output === null ? (reply?.text ?? null) : null);
  const formed = replyFrom(request, value, id);
  const written = tab === "raw" ? writtenReply(raw ?? formed.text) : formed;
  const tabs = [
    { value: "form", title: t("Reply") },
    ...(request.schema || request.tools ? [{ value: "raw", title: t("Raw text") }] : []),
    { value: "fault", title: t("Fault") },
    { value: "prompt", title: t("Prompt") },
  ];
  return (
    <>
      <Choices look="tabs" label={t("Kind of change")} options={tabs} value={tab} onChoose={setTab} />
      {tab === "prompt" && <PromptView request={request} />}
      {tab === "fault" && <Faults faults={modelFaults(reply ?? formed)} onEdit={onEdit} />}
      {tab === "form" && !reply && (
        <>
          <p class="muted">{t("The last thing that the model is told:")}</p>
          <LongText raw text={request.messages.at(-1)?.content ?? ""} />
        </>
      )}
      {(tab === "form" || tab === "raw") && (
        <RunOn onRun={() => onEdit({ actor: "model", reply: written }, "hand")}>
          {tab === "form" ? (
            <SchemaForm
              name={request.tools ? "tool" : "text"}
              schema={schema}
              value={value}
              onChange={(next) => {
                setValue(next);
                setRaw(null);
              }}
            />
          ) : (
            <TextField
              exact
              title={sideBySide(
                request.tools ? t("Prose, in place of a tool call.") : t("The reply's exact text."),
                t("Break it, and see what the code does."),
              )}
              rows={4}
              value={written.text}
              onType={setRaw}
            />
          )}
        </RunOn>
      )}
    </>
  );
}

function ToolEditor({ step, given, tools, onEdit }: Props<ToolStep>): JSX.Element {
  const tool = tools.find(({ name }) => name === step.tool);
  // A result that did not fit is not on the step, and the reader should get it back to mend.
  const before = given?.actor === "tool" ? given : { result: step.output, happened: true };
  const old = before.result?.ok ? before.result.value : undefined;
  const [schema] = useState(() => (tool ? toJsonSchema(tool.result) : shapeOf(old)));
  const [tab, setTab] = useState("form");
  const [value, setValue] = useState(() => startingValue(schema, old));
  const [happened, setHappened] = useState(before.happened);
  const tabs = [
    { value: "form", title: t("Result") },
    { value: "fault", title: t("Fault") },
  ];
  const write = tool?.writes && (
    <Tick on={happened} onToggle={() => setHappened(!happened)}>
      {t("The write took effect, whatever the tool answers")}
    </Tick>
  );
  return (
    <>
      <Choices look="tabs" label={t("Kind of change")} options={tabs} value={tab} onChoose={setTab} />
      {write}
      {tab === "fault" ? (
        <Faults faults={toolFaults(happened)} onEdit={onEdit} />
      ) : (
        <RunOn onRun={() => onEdit({ actor: "tool", result: succeed(value), happened }, "hand")}>
          <SchemaForm
            name={schema.type === "string" ? "text" : "result"}
            schema={schema}
            value={value}
            onChange={setValue}
          />
        </RunOn>
      )}
    </>
  );
}

function RunOn({ onRun, children }: { onRun(): void; children: ComponentChildren }): JSX.Element {
  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onRun();
      }}
    >
      {children}
      <p>
        <button type="submit" class="button primary">
          {t("Run on from here")}
        </button>
      </p>
    </form>
  );
}

function Faults({ faults, onEdit }: Pick<Props, "onEdit"> & { faults: Fault[] }): JSX.Element {
  return (
    <div class="row">
      {faults.map(({ title, given }) => (
        <Button key={title} onPress={() => onEdit(given, "fault")}>
          {retell(title)}
        </Button>
      ))}
    </div>
  );
}
