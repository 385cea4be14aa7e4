import type { OutputUnit } from "@cfworker/json-schema";
import { isObject, type Problem } from "../../schema";
import { clip, count, list } from "../../words";
import { isReference, referencesIn } from "../plan";
import { boundWords, typeWords } from "./keywords";
import {
  fieldsOf,
  type Node,
  type Prepared,
  patternFormat,
  shown,
  stepsOf,
  targetOf,
  urlFormat,
  valueAt,
} from "./prepare";

export interface Misfit extends Problem {
  /** The types or values that would do, where the value is none of them. */
  choices?: string[];
  missing?: string[];
  /** It may only follow from another fault, or from a reference. */
  unsure?: boolean;
}

export interface Subject {
  prepared: Prepared;
  value: unknown;
  /** Given where the value holds references: whether a schema's verdict on a part of it must wait for them. */
  waits?: ((schema: Node, path: string[]) => boolean) | undefined;
}

interface Failure extends OutputUnit {
  causes: Failure[];
}

/** The validator lists each failure just before its causes. */
function treeOf(errors: readonly OutputUnit[]): Failure[] {
  const top: Failure[] = [];
  const open: Failure[] = [];
  const within = (
    { keywordLocation: inner }: OutputUnit,
    { keyword, keywordLocation }: OutputUnit,
  ): boolean =>
    (keyword === "if" ? ["then", "else"] : [keyword]).some((name) =>
      inner.startsWith(`${keywordLocation.slice(0, -keyword.length)}${name}/`),
    );
  for (const error of errors) {
    for (let last = open.at(-1); last && !within(error, last); last = open.at(-1)) open.pop();
    const failure = { ...error, causes: [] };
    (open.at(-1)?.causes ?? top).push(failure);
    open.push(failure);
  }
  return top;
}

/** Null within `contains`, where an item that does not fit is no fault. */
function schemaOf(prepared: Prepared, { keywordLocation }: Failure): Node | null {
  let node = prepared.root;
  for (const step of stepsOf(keywordLocation).slice(0, -1)) {
    const isKeyword = prepared.nodes.has(node);
    if (isKeyword && step === "contains") return null;
    node = isKeyword && step === "$ref" ? targetOf(prepared, node) : node[step];
  }
  return node;
}

/** The validator's failures in plain words, less those that a reference's real value might mend. */
export function explain(errors: readonly OutputUnit[], subject: Subject): Misfit[] {
  const all = treeOf(errors).flatMap((failure) => explainOne(failure, subject));
  const sure = all.filter(({ unsure }) => !unsure);
  const misfits = sure.length > 0 || subject.waits ? sure : all;
  return [...new Map(misfits.map((each) => [`${each.path.join(".")} ${each.message}`, each])).values()];
}

function explainOne(failure: Failure, subject: Subject): Misfit[] {
  const { prepared, waits } = subject;
  const { keyword, causes } = failure;
  const node = schemaOf(prepared, failure);
  if (!node) return [];
  const path = stepsOf(failure.instanceLocation);
  const value = valueAt(subject.value, path);
  const say = (message: string): Misfit[] => [{ path, message }];
  const inner = (failures: Failure[]): Misfit[] =>
    failures.flatMap((each) => explainOne(each, subject)).filter(({ unsure }) => !(unsure && waits));
  if (keyword === "enum" && node.enum?.length === 0) return say("is not allowed");
  if (waits && path.length > 0 && isReference(value)) return [];
  const pending = waits !== undefined && referencesIn(Object.values(Object(value))).length > 0;
  const key = stepsOf(causes[0]?.instanceLocation ?? "").at(-1) ?? "";
  const rests = (schema: unknown): boolean => pending && waits(Object(schema), path);

  switch (keyword) {
    case "anyOf":
    case "oneOf": {
      const schemas = node[keyword] ?? [];
      const branches = schemas.map((_schema, index) =>
        causes.filter((each) => each.keywordLocation.startsWith(`${failure.keywordLocation}/${index}/`)),
      );
      if (branches.every(({ length }) => length > 0)) return closest(branches.map(inner), path, value);
      const fitting = schemas.filter((schema, index) => branches[index]?.length === 0 && !rests(schema));
      return fitting.length > 1 ? say(`must fit exactly one of its forms, and fits ${fitting.length}`) : [];
    }
    case "if":
      return rests(node.if) ? [] : inner(causes);
    case "not":
      return rests(node.not) ? [] : say(`must not fit ${shown(node.not)}, and is ${shown(value)}`);
    case "propertyNames":
      return say(`has a field whose name is not allowed: ${shown(key)}`);
    case "unevaluatedProperties": {
      // The validator counts a field that is ill typed as one that no schema names.
      const unsure = fieldsOf(prepared, node).names.includes(key) || prepared.keyed.size > 0;
      return inner(causes).map((misfit) => ({ ...misfit, unsure }));
    }
    case "unevaluatedItems":
      return pending ? [] : inner(causes);
    case "required": {
      const missing = (node.required ?? []).filter((name) => !Object.hasOwn(Object(value), name));
      return [{ path, message: `needs ${list(missing)}`, missing }];
    }
    case "type": {
      const types = [node.type].flat().flatMap((type) => typeWords.get(type) ?? []);
      return [oneOfThese(types, path, value)];
    }
    case "enum":
    case "const": {
      const values = keyword === "enum" ? (node.enum ?? []) : [node.const];
      const choices = values.map((each) => JSON.stringify(each));
      return pending ? [] : [oneOfThese(choices, path, value)];
    }
    case "contains":
    case "minContains":
    case "maxContains": {
      const bound = keyword === "maxContains" ? "at most" : "at least";
      const items = count(keyword === "contains" ? 1 : Number(node[keyword]), "item");
      return pending ? [] : say(`must have ${bound} ${items} like ${shown(node.contains)}`);
    }
    default:
      return causes.length > 0 ? inner(causes) : say(wordsFor(failure, node, value));
  }
}

export function oneOfThese(choices: string[], path: Problem["path"], value: unknown): Misfit {
  return { path, choices, message: `must be ${list(choices, "or")}, and is ${shown(value)}` };
}

function wordsFor({ keyword, error }: Failure, node: Node, value: unknown): string {
  const found = `and is ${shown(value)}`;
  if (keyword in boundWords) return `must be ${boundWords[keyword]} ${node[keyword]}, ${found}`;
  const [, side, measure] = /^(min|max)(.+)/.exec(keyword) ?? [];
  if (side) {
    const unit = measure === "Length" ? "character" : measure === "Items" ? "item" : "field";
    const size = typeof value === "string" ? [...value].length : Object.keys(Object(value)).length;
    return `must have ${boundWords[`${side}imum`]} ${count(node[keyword], unit)}, and has ${size}`;
  }
  if (keyword === "uniqueItems") return `must not repeat an item, ${found}`;
  if (keyword === "format") {
    const name = node.format ?? "";
    if (name.startsWith(patternFormat))
      return `must match the pattern ${clip(name.slice(patternFormat.length), 80)}, ${found}`;
    return `must be ${name === urlFormat ? "a web address" : `in the format ${name}`}, ${found}`;
  }
  // Only the validator's own words say which field brought in which.
  return error.replace(/^Instance has (".*") but does not have (".*")\.$/s, "has $1, and so needs $2");
}

/** What to say of a value that fits none of several forms. */
function closest(branches: Misfit[][], path: string[], value: unknown): Misfit[] {
  if (branches.some(({ length }) => length === 0)) return [];
  const here = (misfit: Misfit): boolean => misfit.path.length === path.length;
  const choicesIn = (misfits: Misfit[]): string[] | undefined =>
    misfits.findLast((each) => here(each) && each.choices)?.choices;
  const sameKind = branches.filter((misfits) => !choicesIn(misfits));
  if (sameKind.length === 0)
    return [oneOfThese([...new Set(branches.flatMap((misfits) => choicesIn(misfits) ?? []))], path, value)];
  if (isObject(value) && sameKind.flat().every((each) => here(each) && each.missing)) {
    const options = sameKind.map((misfits) => list(misfits.flatMap(({ missing = [] }) => missing)));
    return [{ path, message: `needs ${list([...new Set(options)], "or")}` }];
  }
  // A wrong tag means that another form was intended.
  const weight = (misfits: Misfit[]): number =>
    misfits.reduce(
      (sum, { choices }) => sum + (choices?.length === 1 && choices[0]?.startsWith('"') ? 100 : 1),
      0,
    );
  return sameKind.toSorted((a, b) => weight(a) - weight(b))[0] ?? [];
}
