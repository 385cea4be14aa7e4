import { answered, chat } from "../../engine/model";
import type { ToDoList } from "../../engine/patterns/plan-and-revise";
import type { Prompt } from "../../engine/run";

/** What the model said, and what it was told back. */
export interface Turn {
  said: object;
  result: string;
}

const rules = `You run a shop's errands, one at a time and in order, in JSON. An errand is "order N ITEM", "cancel ID" or "tell NAME about TOPIC".
When one fails, do its new errands, then go on. An errand with an "if" is done only when its condition came true. Do nothing that was not asked for.`;

// Examples stand inside the instructions. An agent takes chat turns for its own history.
const example = `Example request: Order 5 pans, cancel 600 and get 8 cups. If 600 was cancelled, order 3 jugs.`;
const soldOut = `{"do":"order 5 pans"} Failed. Sold out. Two new errands: order 5 woks, and tell Walt about pans.`;
const shipped = `{"do":"cancel 600"} Failed. Already shipped. One new errand: tell Ines about 600.`;

const plainInstructions = `${rules}

${example}
${soldOut}
{"do":"order 5 woks"} Ordered.
{"do":"tell Walt about pans"} Sent.
${shipped}
{"do":"tell Ines about 600"} Sent.
{"do":"order 8 cups"} Ordered.
(The jugs are skipped, since 600 was not cancelled.)
{"do":"finish"}

Never repeat an errand. Finish when none is left.`;

const listInstructions = `${rules}

${example}
{"update_plan":{"add":["order 5 pans","cancel 600","order 8 cups","order 3 jugs"],"drop":[]}}
${soldOut}
{"update_plan":{"add":["order 5 woks","tell Walt about pans"],"drop":[]}}
Later: ${shipped}
{"update_plan":{"add":["tell Ines about 600"],"drop":["order 3 jugs"]}}
(The jugs are dropped, since 600 was not cancelled.)

First list the errands, supposing that every one will work. Update the plan after a failure. Otherwise do the next item, or {"do":"finish"} when there is none.`;

/** The last `kept` turns. A cue follows the latest result, where a small model heeds it most. */
function prompt(
  instructions: string,
  opening: string,
  turns: readonly Turn[],
  kept: number,
  cue: string,
): Prompt {
  const history = turns.slice(-kept).flatMap((turn) => {
    const told = turn === turns.at(-1) ? `${turn.result}\n${cue}` : turn.result;
    return [answered(turn.said), told];
  });
  return { messages: chat(instructions, opening, history), maxTokens: 120 };
}

export function plainPrompt(request: string, turns: readonly Turn[], kept: number): Prompt {
  const cue = turns.at(-1)?.result.startsWith("Failed")
    ? "Do the new errands first."
    : `Do the errand that comes next, unless its "if" is false. If that was the last, finish.`;
  const notice =
    turns.length > kept ? "\n(Your earlier steps are done, and not shown.)" : "";
  return prompt(plainInstructions, `Request: ${request}${notice}`, turns, kept, cue);
}

function listCue(list: ToDoList, planning: boolean): string {
  const next = list.find(({ done }) => !done)?.text;
  if (next === undefined) return "Your list is all done.";
  return planning
    ? `Add the new errands. Does the request say "if" about ${next}? Then drop the errand that needed it to work.`
    : `Next on your list: ${next}`;
}

/** The list is written afresh into every request. Its items seldom change, so they go early, for the cache. */
export function listPrompt(
  request: string,
  turns: readonly Turn[],
  kept: number,
  list: ToDoList,
  planning: boolean,
): Prompt {
  const items =
    list.length > 0 ? `\nYour list: ${list.map(({ text }) => text).join("; ")}` : "";
  return prompt(
    listInstructions,
    `Request: ${request}${items}`,
    turns,
    kept,
    listCue(list, planning),
  );
}
