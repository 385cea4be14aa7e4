import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../engine/input-error";
import { refuseDeepNesting } from "./nesting";
import { placeIn } from "./place";
import { tryJson } from "./try-json";

export function readJsonText(text: string, file: string): unknown {
  if (text.trim() === "") throw new InputError(`${file}:1:1 The file is empty.`);
  refuseDeepNesting(text, file);
  const value = tryJson(text);
  if (value !== undefined) return value;
  const { offset, cause } = firstSyntaxFault(text);
  throw new InputError(`${file}:${placeIn(text, offset)} This is not JSON: ${cause}.`);
}

class SyntaxFault {
  constructor(
    readonly offset: number,
    readonly end: number,
    readonly cause: string,
  ) {}
}

/** `JSON.parse` does not always say where it stopped, so a second parser finds the place. */
export function firstSyntaxFault(text: string): SyntaxFault {
  try {
    visit(
      text,
      {
        onError(code, offset, length) {
          const cause = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, " $&");
          // The parser would carry on to the end of the file.
          throw new SyntaxFault(offset, offset + length, cause.toLowerCase());
        },
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown instanceof SyntaxFault) return thrown;
    throw thrown;
  }
  return new SyntaxFault(0, 0, "unexpected character");
}
