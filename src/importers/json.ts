import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { InputError } from "../engine/input-error";
import { refuseDeepNesting } from "./nesting";

export function readJsonText(text: string, file: string): unknown {
  if (text.trim() === "") throw new InputError(`${file}:1:1 The file is empty.`);
  refuseDeepNesting(text, file);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${file}:${syntaxError(text)}`);
  }
}

/** `JSON.parse` does not always say where it stopped, so a second parser finds the place. */
function syntaxError(text: string): string {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return "1:1 This is not JSON.";
  const before = text.slice(0, first.offset).split("\n");
  const cause = printParseErrorCode(first.error)
    .replace(/(?<=.)[A-Z]/g, " $&")
    .toLowerCase();
  return `${before.length}:${(before.at(-1)?.length ?? 0) + 1} This is not JSON: ${cause}.`;
}
