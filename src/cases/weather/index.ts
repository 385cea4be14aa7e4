import { Rulebook } from "../../engine/plans/rulebook";
import type { Trace } from "../../engine/trace";
import { list } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import type { Score } from "../../measure/case-definition";
import { defineCase } from "../../measure/define-case";
import { unlimited, weatherDesign } from "./answer";
import { cities, longestText, Sentence, Snapshot } from "./content";
import { describeRoute, narrate } from "./narrate";
import { Decision } from "./prompts";
import { readWeather, type Station } from "./reading";
import { defaultAllowance } from "./work";

/** What both weather cases say of a run. A wrong one is blamed on the model's last reply. */
export function outcomeOf(
  { steps, proposal }: Trace<string>,
  correct: boolean,
  reason: string,
): Omit<Score, "got"> {
  const step = steps.findLast(({ actor }) => actor === "model")?.id;
  return {
    correct,
    outcome: proposal === null ? "failed" : "completed",
    reply: proposal,
    blame: correct || !step ? null : { step, reason },
  };
}

function score(wanted: Sentence, trace: Trace<string>): Score {
  const decision = Decision.safeParse(trace.steps[0]?.output).data;
  const key = ({ route, cities, fahrenheit }: Omit<Decision, "reason">): string =>
    [route, [...cities].sort(), fahrenheit].join();
  const correct = decision !== undefined && key(decision) === key(wanted);
  const stopped = trace.proposal === null;
  return {
    ...outcomeOf(trace, correct, "The model misread the sentence."),
    got: decision ? describeRoute(decision) : "no usable reply",
    counts: {
      "wrong routes that were stopped": Number(stopped),
      "wrong routes that passed": Number(!correct && !stopped),
    },
  };
}

/** Sentences through the hybrid router. */
export default defineCase({
  origin: modelWritten,
  tasks: Sentence,
  taskFile: "sentences",
  content: { world: Snapshot, rulebook: Rulebook },
  describe: (task) => ({ from: "a visitor", expected: describeRoute(task) }),
  input: ({ text }, { rulebook }): { request: unknown; rulebook: Rulebook } => ({
    request: { text },
    rulebook,
  }),
  world: (_task, { world }): Station => ({ snapshot: world, down: [] }),
  designs: [
    {
      name: "router",
      title: "Router",
      summary: "The model reads the sentence. Code checks its decision and does the rest.",
      source: "answer.ts",
      design: weatherDesign("workflow"),
    },
  ],
  tools: [readWeather],
  limits: { ...unlimited, modelCalls: defaultAllowance.modelCalls },
  tolerances: [{ name: "attempts", title: "Attempts", value: defaultAllowance.attempts }],
  score,
  narrate,
  own: ({ world, rulebook }) => ({
    noun: "sentence",
    longest: longestText,
    hint: `The service knows the weather in ${list(cities)}.`,
    start: ({ text }) => ({
      input: { request: { text }, rulebook },
      world: { snapshot: world, down: [] },
    }),
    ending: ({ proposal }) => ({
      got: proposal === null ? "no answer" : "answer",
      reply: proposal,
    }),
  }),
});
