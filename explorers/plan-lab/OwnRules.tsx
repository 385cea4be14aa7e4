import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Sandbox } from "../../src/engine/plans/sandbox";
import { Button } from "../ui/Button";
import { CodeEditor } from "../ui/editor/CodeEditor";
import { marksIn } from "../ui/editor/marks";
import { LoadError } from "../ui/frame/LoadError";
import { useLoaded } from "../ui/frame/use-loaded";
import type { Undoable } from "../ui/state/use-undoable";
import { Workbench } from "./Workbench";

interface Props {
  rules: Undoable;
  plan: Undoable;
  first: string;
}

export function OwnRules({ rules, plan, first }: Props): JSX.Element {
  // The YAML parser is large, so it loads only for a reader who writes rules.
  const loaded = useLoaded(rules.text, async () => (await import("./read-rules")).readOwnRules(rules.text));
  const fault = typeof loaded.value === "string" ? loaded.value : null;
  // Half-typed rules must not take the plan off the page.
  const lastSound = useRef<Sandbox | null>(null);
  if (typeof loaded.value !== "string") lastSound.current = loaded.value;
  return (
    <>
      <div class="band ruled stack">
        <p>
          {t(
            "Write a rulebook, or paste a provider's tool definitions. Then paste a model's reply into the plan's JSON view. Nothing leaves this page.",
          )}
        </p>
        <CodeEditor
          label={t("Rulebook or tool definitions")}
          text={rules.text}
          onEdit={(text) => rules.edit(text, "typing")}
          language={async () => (await import("@codemirror/lang-yaml")).yaml()}
          completions={async () => (await import("./read-rules")).ruleWords()}
          marks={marksIn(fault ?? "")}
          mostRows={14}
        />
        <div role="status">{fault !== null && <p class="fault violation long-text">{retell(fault)}</p>}</div>
        {rules.undo && (
          <Button look="text" onPress={rules.undo}>
            {t("Undo changes to the rules")}
          </Button>
        )}
      </div>
      <LoadError of={loaded} />
      {lastSound.current && (
        <Workbench sandbox={lastSound.current} draft={plan} first={first} stale={fault !== null} />
      )}
    </>
  );
}
