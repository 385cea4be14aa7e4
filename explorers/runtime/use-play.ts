import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { type Edit, forkText, unchanged } from "../fork/fork";
import { useLiveVoice, type Voice } from "../fork/use-live-voice";
import type { Purpose } from "../live/tape";
import type { Prepared } from "../ui/build/declare";
import { type Loaded, useLoaded } from "../ui/frame/use-loaded";
import type { ExplorerState } from "../ui/state/use-explorer-state";
import type { PlayRuntime } from "./build";
import { loadPlay, type Shown } from "./load-play";
import { type Answer, isAnswer, type Play, playOf, takeBack } from "./play";

export type Setup = Prepared<typeof PlayRuntime>;

export interface Playing {
  shown: Shown;
  loaded: Loaded<Shown>;
  /** What could not be used of a link. */
  problem: string | undefined;
  purpose: Purpose;
  voice: Voice;
  start(task: string, design: string): void;
  answer(answer: Answer): void;
  write(edit: Edit): void;
  undo: (() => void) | null;
}

function readAnswers(text: string = ""): Play["answered"] {
  return text.split(" ").flatMap((word) => {
    const [step = "", answer = ""] = word.split("-");
    return isAnswer(answer) ? [{ step, answer }] : [];
  });
}

/** The address holds the answers that were chosen, and its `words` names the part of the work that holds the rest. */
export function usePlay(state: ExplorerState, { caseInfo, tasks, choices, first }: Setup): Playing {
  const wanted = { task: first.task.id, design: first.choice.design, ...state.fields };
  const found = choices.find(({ design }) => design === wanted.design);
  const offered = found && tasks.some(({ id }) => id === wanted.task);
  const [task, choice] = offered ? [wanted.task, found] : [first.task.id, first.choice];
  const { answers, fork, words } = offered ? state.fields : {};
  const slot = (whose: string): string => `${whose}:${task}:${choice.design}`;
  const text = fork ?? (words && state.work[slot(words)]);
  const written = text ? { text, linked: fork !== undefined } : undefined;
  const game = { task, choice, answered: readAnswers(answers), written };

  const loaded = useLoaded(game, () => loadPlay(caseInfo, game));
  const shown = loaded.value ?? first;
  const { played, play } = shown;
  // A first press may come before the design's code has loaded, and answers the run that the build made.
  const settled = loaded.current || (shown === first && Object.keys(state.fields).length === 0);

  const save = ({ answered, written: edits }: Play): void => {
    // Playing on from a link leaves the reader's own words alone.
    const whose = fork !== undefined || words === "linked" ? "linked" : "own";
    if (edits.length > 0) state.keep({ [slot(whose)]: forkText({ ...unchanged, edits }) });
    state.replace({
      task,
      design: choice.design,
      answers: answered.map(({ step, answer }) => `${step}-${answer}`).join(" ") || undefined,
      words: edits.length > 0 ? whose : undefined,
    });
  };
  const past = playOf(play, played.steps);
  const write = (edit: Edit): void => void (settled && save({ ...past, written: [...past.written, edit] }));
  // While a tool waits for the reader, a live model waits too.
  const gap = useMemo(
    () => (played.turn ? (played.call ? { step: played.turn.id, call: played.call } : undefined) : null),
    [played],
  );
  const voice = useLiveVoice(settled ? gap : undefined, write);
  const before = takeBack(play, played.steps);

  return {
    shown,
    loaded,
    problem: offered ? shown.problem : t("it names a run that is not offered here."),
    purpose: { case: caseInfo.case, design: choice.design },
    voice,
    write,
    start(task, design) {
      voice.set(null);
      state.replace({ task, design });
    },
    answer(answer) {
      if (settled && played.turn)
        save({ ...past, answered: [...past.answered, { step: played.turn.id, answer }] });
    },
    undo:
      before &&
      (() => {
        voice.set(null);
        save(before);
      }),
  };
}
