import type { Prompt } from "../shared/prompt";

export type { Prompt } from "../shared/prompt";

/** What a description is written from. */
export interface Product {
  name: string;
  notes: string;
  size: string;
  phrases: string[];
  drawback: string;
}

/** A draft, and what to mend in it. */
export interface Round {
  draft: string;
  critiques: string[];
}

/** The prompt for a first draft, or with `last` for a revision. */
export function writePrompt(product: Product, last: Round | null): Prompt;

/** Asks the model for a draft. */
export function write(prompt: Prompt): Promise<string>;

/** A critique for each brand rule that code can check and that the draft breaks. */
export function rulesBroken(draft: string): string[];

/** Asks a model whether the draft admits the drawback. Gives one critique if it does not. */
export function askCritic(draft: string): Promise<string[]>;
