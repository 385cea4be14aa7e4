import type { ComponentChildren } from "preact";
import { formatOf, translationOf } from "../../src/engine/language/messages";

type Tag = (inside: ComponentChildren[]) => ComponentChildren;

const usualTags: Record<string, Tag> = {
  b: (text) => <strong>{text}</strong>,
  muted: (text) => <span class="muted">{text}</span>,
  unseen: (text) => <span class="sr-only">{text}</span>,
  code: (text) => <span data-actor="code">{text}</span>,
  model: (text) => <span data-actor="model">{text}</span>,
  tool: (text) => <span data-actor="tool">{text}</span>,
};

/** As `t`, for a sentence with markup in it. A value may be an element, and a further `<name>…</name>` takes a function. */
export function rich(
  english: string,
  values: Record<string, ComponentChildren | Tag> = {},
): ComponentChildren {
  return formatOf(...translationOf(english), false).format<ComponentChildren>({ ...usualTags, ...values });
}
