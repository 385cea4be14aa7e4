import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(text);
}

export function countFromZero(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 0 or more.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError("It must be a number above 0.");
  return value;
}

function share(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (!(value >= 0 && value <= 1)) throw new InvalidArgumentError("It must be from 0 to 1, such as 0.9.");
  return value;
}

export function portNumber(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("It must be a whole number, from 0 to 65535.");
  return Number(text);
}

export const minAccuracyOption = (): Option =>
  new Option("--min-accuracy <share>", "exit 1 if a design's accuracy is below this, from 0 to 1").argParser(
    share,
  );
export const modelOption = (): Option =>
  new Option("--model <name>", "the recorded model, such as smollm3-3b");
export const repeatOption = (): Option =>
  new Option("--repeat <n>", "which repeat").argParser(wholeNumber).default(1);
export const limitOption = (): Option =>
  new Option("--limit <n>", "keep to the first n tasks").argParser(wholeNumber);
export const folderOption = (): Option =>
  new Option("--recordings <dir>", "read recordings from this folder, as written by record --out");
export const jsonOption = (): Option => new Option("--json", "print JSON and nothing else");
