import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { clip } from "../../src/engine/words";
import { tryJson } from "../../src/importers/try-json";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { Icon } from "../ui/Icon";
import { sentence } from "../ui/punctuate";
import { wholeField } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { useUndoable } from "../ui/state/use-undoable";
import { Beats } from "./Beats";
import { reviewConversation } from "./conversation-review";
import { OperationEditor } from "./OperationEditor";
import { OperationFiles } from "./OperationFiles";
import { type Conversation, Conversations, mostConversations } from "./schema";
import "./operation-lab.css";

/** The usual shape of an operation: a prompt, an input, a reply and a check. */
const blank: Conversation = {
  title: "",
  beats: (["code", "person", "model", "code"] as const).map((actor) => ({ actor, says: "" })),
};
const fresh: Conversations = { version: 1, conversations: [blank, blank] };

export default function OperationLab({ id }: { id: string }): JSX.Element {
  const state = useExplorerState(id);
  const { fields } = state;
  const draft = useUndoable(state, "operations", JSON.stringify(fresh), { was: id });
  const readable = Conversations.safeParse(tryJson(draft.text)).data;
  const work = readable ?? fresh;
  const all = work.conversations;
  const at = wholeField(fields.operation, [1, all.length], 1) - 1;
  const conversation = all[at] ?? blank;
  const view = fields.view === "preview" ? "preview" : "write";
  const save = (conversations: Conversation[], source?: string): void =>
    draft.edit(JSON.stringify({ ...work, conversations }), source && `${at} ${source}`);
  const choose = (index: number): void => state.replace({ view, operation: String(index + 1) });
  const finished = all.filter((each) => reviewConversation(each).every(({ mend }) => mend === null)).length;
  const add = (): void => {
    save([...all, blank]);
    choose(all.length);
  };
  const remove = (): void => {
    save(all.toSpliced(at, 1));
    choose(Math.max(0, at - 1));
  };
  return (
    <Explorer
      state={state}
      label={t("Design your own operations")}
      source={t("Your own writing. No model is called, and the draft is saved in this browser as you type.")}
    >
      <div class="band stack">
        <div class="row">
          <Choices
            label={t("Operation")}
            look="chips"
            options={all.map(({ title }, index) => ({
              value: String(index),
              title: `${index + 1}. ${clip(title.trim() || t("Untitled"), 24)}`,
            }))}
            value={String(at)}
            onChoose={(index) => choose(Number(index))}
          />
          <Button onPress={all.length < mostConversations ? add : null}>{t("Add an operation")}</Button>
          <Button onPress={all.length > 1 ? remove : null}>{t("Remove this one")}</Button>
        </div>
        <div class="row spread">
          <Choices
            label={t("View")}
            options={[
              { value: "write", title: t("Write") },
              { value: "preview", title: t("Preview") },
            ]}
            value={view}
            onChoose={(view) => state.replace({ operation: fields.operation, view })}
          />
          <span class="row">
            <Button onPress={draft.undo}>{t("Undo")}</Button>
            <Button onPress={draft.redo}>{t("Redo")}</Button>
          </span>
        </div>
        <Alert>{!readable && t("The saved draft could not be read, so a blank one is shown.")}</Alert>
      </div>
      {view === "write" ? (
        <OperationEditor
          conversation={conversation}
          onEdit={(next, source) => save(all.with(at, next), source)}
        />
      ) : (
        <Beats conversation={conversation} state={state} />
      )}
      <div class="band stack">
        <p class="eyebrow">{t("Checklist")}</p>
        <ul class="halves operation-points">
          {reviewConversation(conversation).map(({ asks, mend }) => (
            <li key={asks}>
              <Icon name={mend ? "note" : "right"} />
              <span>
                <span class="sr-only">{mend ? t("To do: ") : t("Done: ")}</span>
                {sentence(asks)} <span class="muted">{mend}</span>
              </span>
            </li>
          ))}
        </ul>
        <p role="status">
          <strong>{t("Operations that meet it: {n} of {total}.", { n: finished, total: all.length })}</strong>
        </p>
      </div>
      <OperationFiles work={work} onOpen={({ conversations }) => save(conversations)} />
    </Explorer>
  );
}
