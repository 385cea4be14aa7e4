import { type Document, isMap, isNode, isScalar, parseDocument } from "yaml";
import { InputError } from "../engine/input-error";
import { describeProblem, type Problem, parse, type Schema } from "../engine/schema";
import { mendKeywordCase } from "./keyword-case";
import { refuseDeepNesting, tooDeep } from "./nesting";
import { placeIn } from "./place";

/** Parses YAML against a schema, and reports every problem as `file:line:column message`. */
export function readYaml<T>(text: string, file: string, schema: Schema<T>): T {
  refuseDeepNesting(text, file);
  const document = parseDocument(text, { prettyErrors: false, merge: true, logLevel: "error" });
  const at = (offset: number, message: string): string => `${file}:${placeIn(text, offset)} ${message}`;
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") throw new InputError(at(error.pos[0], tooDeep));
  if (error) throw new InputError(at(error.pos[0], `This is not YAML: ${error.message}.`));
  if (document.contents === null) throw new InputError(`${file}:1:1 The file is empty.`);
  const value = toValue(document, file);
  let parsed = parse(schema, value);
  if (!parsed.ok) {
    mendKeywordCase(value, schema);
    parsed = parse(schema, value);
  }
  if (parsed.ok) return parsed.value;
  throw new InputError(
    parsed.problems
      .map((problem) => at(offsetOf(document, problem.path), `${describeProblem(problem)}.`))
      .join("\n"),
  );
}

/** For a file that `readYaml` accepts: gives the `file:line:column` of any key in it. */
export function placesIn(text: string, file: string): (...path: Problem["path"]) => string {
  const document = parseDocument(text, { merge: true });
  return (...path) => `${file}:${placeIn(text, offsetOf(document, path))}`;
}

function toValue(document: Document, file: string): unknown {
  let json: string;
  try {
    json = JSON.stringify(document.toJS());
  } catch {
    throw new InputError(`${file}:1:1 An alias is undefined, refers to itself, or expands too many times.`);
  }
  // Indentation nests without brackets.
  refuseDeepNesting(json, file);
  return JSON.parse(json);
}

/** The problem's own key where the file has it, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Problem["path"]): number {
  for (let depth = path.length; depth > 0; depth -= 1) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path[depth - 1])?.key
      : document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return document.contents?.range?.[0] ?? 0;
}
