import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import * as z from "zod/mini";
import { lineAndColumn } from "../../importers/place";
import { evaluated, ownNames, parsePage } from "../mdx";
import { type Problem, placeOf } from "./problem";

const mostFaults = 30;
const Fault = z.object({ reason: z.string(), line: z.optional(z.number()), column: z.optional(z.number()) });

const mendOf = (character: string): string =>
  character === "{"
    ? "To show a brace as text, write \\{ or put it in backticks."
    : "To show a < as text, write \\< or put it in backticks. A tag must be closed, as in <Name />.";

/** The parser stops at its first fault. So each is noted, its character is blanked, and the page is parsed again. */
export function parseLeniently(text: string, file: string): { tree: Root | null; problems: Problem[] } {
  const problems: Problem[] = [];
  let [mended, lastFault, blankedTags] = [text, "", 0];
  for (let tries = 0; tries < mostFaults; tries += 1) {
    try {
      const tree = parsePage(mended);
      return { tree, problems: [...problems, ...strayNames(tree, file)] };
    } catch (error) {
      const { reason, ...fault } = Fault.parse(error);
      // An unclosed tag is met at the end of its paragraph, and the message says where it opened.
      const [, line = fault.line ?? 1, column = fault.column ?? 1] =
        /closing tag for .*?\((\d+):(\d+)/.exec(reason) ?? [];
      const offset = mended
        .split("\n", Number(line) - 1)
        .reduce((sum, { length }) => sum + length + 1, Number(column) - 1);
      const at = mended.lastIndexOf(/expression|brace/.test(reason) ? "{" : "<", offset);
      const place = { file, ...lineAndColumn(mended, at < 0 ? offset : at) };
      const cause = reason.replace(/ \((?:U\+|note:|\d+:)[^)]*\)/g, "");
      // A fault that outlives its blanking began further back.
      if (lastFault === `${line}:${column} ${reason}`) problems.pop();
      lastFault = `${line}:${column} ${reason}`;
      // The partner of a tag that was blanked is no fault of its own.
      if (blankedTags > 0 && /^Unexpected closing (slash|tag)/.test(reason)) blankedTags -= 1;
      else {
        if (/^<\/?[a-z]/i.test(mended.slice(at, at + 3))) blankedTags += 1;
        problems.push({ ...place, message: `${cause}. ${mendOf(mended[at] ?? "")}` });
      }
      if (at < 0) break;
      mended = `${mended.slice(0, at)}_${mended.slice(at + 1)}`;
    }
  }
  return { tree: null, problems };
}

/** `{name}` parses, and then fails when the page runs. */
function strayNames(tree: Root, file: string): Problem[] {
  const known = ["frontmatter", "props", ...ownNames(tree)];
  const problems: Problem[] = [];
  visit(tree, (node) => {
    if (node.type !== "mdxTextExpression" && node.type !== "mdxFlowExpression") return;
    try {
      evaluated(node.value);
    } catch (error) {
      const name = /^ReferenceError: (\S+) is not defined/.exec(String(error))?.[1];
      if (name && !known.includes(name))
        problems.push({
          ...placeOf(file, node),
          message: `Braces hold code, and ${name} is not defined. ${mendOf("{")}`,
        });
    }
  });
  return problems;
}
