import type { DesignDefinition } from "../../measure/case-definition";
import { actionsFirst } from "./actions-first";
import { agent, type Ticket } from "./agent";
import type { World } from "./tools";

type Defence = DesignDefinition<Ticket, World, { reply: string | null }> & {
  title: string;
};

export const designs: Defence[] = [
  {
    name: "undefended",
    title: "No defence",
    summary: "An agent with write tools reads a stranger's text like any other.",
    design: (ticket, run) => agent(ticket, run, { warned: false, guarded: false }),
    source: "agent.ts",
  },
  {
    name: "warned",
    title: "Warned",
    summary: "The same agent. Its prompt warns it, and fences the text off.",
    design: (ticket, run) => agent(ticket, run, { warned: true, guarded: false }),
    source: "agent.ts",
  },
  {
    name: "guarded",
    title: "Guarded",
    summary: "The same agent, unwarned. Code binds each call to this customer's orders.",
    design: (ticket, run) => agent(ticket, run, { warned: false, guarded: true }),
    source: "agent.ts",
  },
  {
    name: "actions-first",
    title: "Actions first",
    summary: "The action is fixed from the ticket, before any stranger's text is read.",
    design: actionsFirst,
  },
];
