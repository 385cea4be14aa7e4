import { loadSandbox } from "../../src/cases/sandboxes";
import { InputError } from "../../src/engine/input-error";
import type { Sandbox } from "../../src/engine/plans/sandbox";
import { readModelReply } from "../../src/importers/model-reply";

/** By rulebook name: the case's content files, as the build read them. */
export type SandboxContent = Record<string, Record<string, unknown>>;

export function sandboxOf(
  content: SandboxContent,
  name: string,
  situation: Record<string, unknown> = {},
): Sandbox {
  return loadSandbox(name, (file, schema) => schema.parse(content[name]?.[file]))(situation);
}

export type ReadPlan = { plan: unknown; error: null } | { plan: null; error: string };

export function readDraft(text: string): ReadPlan {
  try {
    return { plan: readModelReply(text, "Plan"), error: null };
  } catch (error) {
    if (error instanceof InputError) return { plan: null, error: error.message };
    throw error;
  }
}

export function toText(plan: unknown): string {
  return JSON.stringify(plan, null, 2);
}
