import * as z from "zod/mini";
import type { Question } from "../../../src/course/question-file";
import type { Schema } from "../../../src/engine/schema";
import type { ShownOption, ShownQuestion } from "../../../src/measure/question";

export interface Body extends Pick<ShownQuestion, "ask" | "exhibit"> {
  options: Omit<ShownOption, "id">[];
  /** What the reader does with them. By default, they pick one. */
  answer?: "pick several" | "put in order";
}

/** A kind of question. To add one, write its file in this folder and name it in `list.build.ts`. */
export interface Kind<Written extends Question = Question> {
  /** How an author writes it. Its `kind` is a `z.enum` of the names that it goes by. */
  schema: Schema<Written> & { shape: { kind: { options: string[] } } };
  /** What the reader is shown, with the key. */
  bodyOf(question: Written): Body | Promise<Body>;
}

/** The fields of every kind. */
export const common = { ask: z.string(), prediction: z.optional(z.boolean()), case: z.optional(z.string()) };
