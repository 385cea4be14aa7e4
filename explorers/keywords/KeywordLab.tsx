import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Keywords } from "../../src/cases/helpdesk/content";
import { heldBack, overfit, parseWords } from "../../src/cases/helpdesk/overfit";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useLoaded } from "../ui/frame/use-loaded";
import { rich } from "../ui/rich";
import { plainOptions, Select } from "../ui/Select";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { useOwnFields } from "../ui/state/use-own-fields";
import { TaskRow } from "../ui/TaskRow";
import type { KeywordLab as declared } from "./build";
import { Advice, rightIn, SliceBars, signed } from "./Results";
import { loadVariants, viewKeywords } from "./view";

const longestList = 5000;
const isSeen = ({ slice }: { slice: string }): boolean => slice !== heldBack;

export default function KeywordLab({ id, caseInfo, start, first }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const paths = start.lists.map(({ path }) => path);
  const { fields: typed, set, undo, shared } = useOwnFields(state, "lists", [...paths, "reveal"]);
  const editor = useRef<HTMLTextAreaElement>(null);
  const textOf = ({ path, words }: Keywords["lists"][number]): string =>
    typed[path]?.slice(0, longestList) ?? words.join(", ");
  const keywords = {
    ...start,
    lists: start.lists.map((list) => ({ ...list, words: parseWords(textOf(list)) })),
  };
  const loaded = useLoaded(keywords, () => viewKeywords(caseInfo, keywords));
  const { slices, misses } = loaded.value ?? first;

  const list = start.lists.find(({ path }) => path === state.fields.list) ?? start.lists[0];
  const [seen, held] = [slices.filter(isSeen), slices.filter((each) => !isSeen(each))];
  const gain = rightIn(seen) - rightIn(first.slices.filter(isSeen));
  const heldGain = rightIn(slices) - rightIn(first.slices) - gain;
  const shownMisses = misses.filter((miss) => typed.reveal || isSeen(miss));
  const patchAll = async (): Promise<void> => {
    const { tasks } = await loadVariants(caseInfo);
    const patched = overfit(keywords, tasks.filter(isSeen)).lists.map(({ path, words }) => [
      path,
      words.join(", "),
    ]);
    set({ ...typed, ...Object.fromEntries(patched) });
  };
  const edit = (path: string): void => {
    state.choose({ list: path });
    editor.current?.focus();
  };

  return (
    <Explorer
      state={state}
      label={t("Edit the keywords")}
      loads={[loaded]}
      source={t(
        "No model picks a path here: each edit runs the fixed design again on every ticket. The tickets are model-written and model-labelled.",
      )}
    >
      {shared && (
        <p class="band row">
          {t("These lists came in a link.")}
          <Button onPress={shared.adopt}>{t("Keep them as mine")}</Button>
          <Button onPress={shared.leave}>{t("Back to my own")}</Button>
        </p>
      )}
      <div class="band halves">
        <div class="stack">
          <Select
            label={t("List")}
            options={plainOptions(paths)}
            value={list?.path ?? ""}
            onChoose={(list) => state.choose({ list })}
          />
          <textarea
            ref={editor}
            aria-label={t("Keywords for {path}", { path: list?.path })}
            rows={7}
            maxLength={longestList}
            spellcheck={false}
            autocapitalize="off"
            value={list && textOf(list)}
            onInput={({ currentTarget }) => list && set({ ...typed, [list.path]: currentTarget.value })}
          />
          <p class="muted">
            {t(
              "Put commas between keywords. They match whole words, and a final * stands for any ending. The lists are tried in the menu's order. Your edits are kept in this browser.",
            )}
          </p>
          <p class="row">
            <Button onPress={patchAll}>{t("Patch the misses for me")}</Button>
            <Button onPress={() => set({})}>{t("Start again")}</Button>
            <Button onPress={undo}>{t("Undo")}</Button>
          </p>
        </div>
        <div class="stack">
          <p role="status" class="quote keyword-score">
            {rich(
              "<b>{right} of {total}</b> right on the tickets that you can see{gain, select, same {} other { ({gain})}}.",
              {
                right: rightIn(seen),
                total: seen.reduce((sum, { tasks }) => sum + tasks, 0),
                gain: gain === 0 ? "same" : signed(gain),
              },
            )}
          </p>
          <SliceBars slices={typed.reveal ? [...seen, ...held] : seen} start={first.slices} />
          <p role="status" class="muted held-back">
            {typed.reveal
              ? t(
                  "Your edits moved the tickets that you saw by {gain}, and {slice} by {heldGain}. Now that you have seen those, they can test no further edit.",
                  { gain: signed(gain), slice: retell(heldBack), heldGain: signed(heldGain) },
                )
              : t(
                  "{n, plural, one {# more ticket is} other {# more tickets are}} held back. You can look only once.",
                  { n: held[0]?.tasks ?? 0 },
                )}
          </p>
          <p>
            <Button
              look="primary"
              aria-disabled={Boolean(typed.reveal)}
              onPress={() => set({ ...typed, reveal: "1" })}
            >
              {t("Reveal {slice}", { slice: retell(heldBack) })}
            </Button>
          </p>
        </div>
      </div>
      <div class="band stack">
        <p class="row">
          <span class="eyebrow">
            {t("{n, plural, one {# ticket} other {# tickets}} still wrong", { n: shownMisses.length })}
          </span>
          <ShareLink link={state.link(typed)}>{t("Share these lists")}</ShareLink>
        </p>
        <ul class="list boxed wrong-tasks" aria-label={t("Tickets still wrong")}>
          {/* The first HTML holds only the few that fit in the box. */}
          {shownMisses.slice(0, state.awake ? undefined : 5).map((miss) => (
            <TaskRow
              key={miss.id}
              task={miss}
              wrong={
                miss.keyword
                  ? t("“{keyword}” sent it to {path}.", { keyword: miss.keyword, path: miss.took })
                  : t("No keyword matched, so it went to {path}.", { path: miss.took })
              }
            >
              <Advice miss={miss} lists={paths} onEdit={edit} />
            </TaskRow>
          ))}
        </ul>
      </div>
    </Explorer>
  );
}
