import { listed, t } from "../../src/engine/language/messages";
import { tryJson } from "../../src/importers/try-json";
import type { Beat, Conversation } from "./schema";

export interface Point {
  asks: string;
  /** What to do about it, or null if it is met. */
  mend: string | null;
}

const blank = (text: string | undefined): boolean => !text?.trim();

function brokenJson(text: string): boolean {
  return /^\s*(\{|\[\s*[{"])/.test(text) && tryJson(text) === undefined;
}

/** Checks an operation's form. Whether it is a good one, code cannot tell. */
export function reviewConversation({ title, purpose, beats }: Conversation): Point[] {
  const at = (fault: (beat: Beat, index: number) => boolean, mend: string): string | null => {
    const places = beats.flatMap((beat, index) => (fault(beat, index) ? String(index + 1) : []));
    return places.length === 0
      ? null
      : t("{n, plural, one {Beat} other {Beats}} {places}: {mend}", {
          n: places.length,
          places: listed(places),
          mend,
        });
  };
  const ofModel = (fault: (beat: Beat, index: number) => boolean, mend: string): string | null =>
    beats.some(({ actor }) => actor === "model")
      ? at((beat, index) => beat.actor === "model" && fault(beat, index), mend)
      : t("Add a beat for the model.");
  return [
    {
      asks: t("It has a name and a purpose"),
      mend: blank(title) || blank(purpose) ? t("Say what it is called, and what it is for.") : null,
    },
    {
      asks: t("Every beat says something"),
      mend: at(({ says }) => blank(says), t("write it, or remove it.")),
    },
    {
      asks: t("The model is told what to do"),
      mend: ofModel(
        (_beat, index) => !beats.slice(0, index).some(({ actor, says }) => actor === "code" && !blank(says)),
        t("write code's prompt in an earlier beat."),
      ),
    },
    {
      asks: t("Code or a person sees each reply first"),
      mend: ofModel((_beat, index) => {
        const next = beats[index + 1];
        return !next || blank(next.says) || !["code", "person"].includes(next.actor);
      }, t("follow it with a check by code or a person.")),
    },
    {
      asks: t("Each reply has a note"),
      mend: ofModel(({ note }) => blank(note), t("note why this needs a model, or how it could be wrong.")),
    },
    {
      asks: t("A reply in JSON can be parsed"),
      mend: ofModel(({ says }) => brokenJson(says), t("this starts like JSON, and is not.")),
    },
  ];
}
