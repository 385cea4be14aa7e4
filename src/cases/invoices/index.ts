import { simulatedApprover } from "../../engine/approval";
import { list } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import { defineCase } from "../../measure/define-case";
import { agent } from "./agent";
import { chain, limits } from "./chain";
import { Books, Task } from "./content";
import { money } from "./money";
import { narrate } from "./narrate";
import { describe, endOf, expectedEnd, score } from "./score";
import { alreadyRead, openAccounts, tools } from "./tools";

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  content: { world: Books },
  describe: (task) => ({
    from: task.printed.supplier,
    expected: describe(expectedEnd(task)),
  }),
  input: (task, { world }) => alreadyRead(task, world),
  world: (_task, { world }) => openAccounts(world),
  designs: [
    {
      name: "chain",
      title: "Chain",
      summary: "Code reads the PDF, and the model copies the fields. Three gates follow.",
      lead: "code",
      design: chain,
    },
    {
      name: "agent",
      title: "Agent",
      summary: "The same gates are tools, and the model picks which to call.",
      design: agent,
    },
  ],
  tools,
  approver: simulatedApprover,
  limits,
  score,
  narrate,
  own: ({ world: books }) => ({
    noun: "invoice",
    longest: 1000,
    hint: `The open orders include ${list(books.orders.slice(0, 3).map(({ id, supplier, total }) => `${id} (${supplier}, ${money(total)})`))}.`,
    start: ({ text }) => ({
      input: alreadyRead({ text }, books),
      world: openAccounts(books),
    }),
    ending: (trace) => ({ got: describe(endOf(trace)), reply: null }),
  }),
});
