import { stringify } from "yaml";
import { groupBy } from "../engine/collections";
import { InputError } from "../engine/input-error";
import { clip } from "../engine/words";
import type { Labelled, Split } from "../measure/routers/trial";

const mostRows = 10_000;
const mostBytes = 5 * 1024 * 1024;
const mostExamples = 24;

/** The YAML files of a case made from a table, by name. The split's held-back part becomes the development set. */
export function tableContent({ train: scored, test: dev }: Split, table: string): Map<string, string> {
  const rows = scored.length + dev.length;
  if (rows > mostRows)
    throw new InputError(
      `${table}: there are ${rows} rows, and a case takes ${mostRows}. Each costs a model call: use a sample.`,
    );
  const names = [...new Set([...scored, ...dev].map(({ label }) => label))].sort();
  const ofLabel = groupBy(dev, ({ label }) => label);
  const shown = [0, 1]
    .flatMap((round) => names.flatMap((name) => ofLabel.get(name)?.[round] ?? []))
    .slice(0, mostExamples);
  const labels = names.map((name) => ({
    name,
    meaning: "",
    examples: shown.flatMap(({ label, text }) => (label === name ? clip(text, 300) : [])),
  }));
  const tasks = (messages: Labelled[], letter: string): object => ({
    tasks: messages.map(({ text, label }, index) => ({ id: `${letter}${index + 1}`, text, label })),
  });
  const file = (comment: string, fields: object): string => {
    const text = `# ${comment}\n${stringify({ version: 1, ...fields }, { lineWidth: 0 })}`;
    if (Buffer.byteLength(text) > mostBytes)
      throw new InputError(
        `${table}: the messages come to more than 5 MB, which is the limit for a case. Use a sample.`,
      );
    return text;
  };
  return new Map([
    [
      "labels.yaml",
      file(
        "The router is told each label, its meaning and its examples. Take examples from dev-tasks.yaml only.",
        { labels },
      ),
    ],
    [
      "dev-tasks.yaml",
      file(
        "Tune on these. The baselines learn from them, so their scores on this set flatter them.",
        tasks(dev, "d"),
      ),
    ],
    ["tasks.yaml", file("The scored set. Never tune on these.", tasks(scored, "t"))],
  ]);
}
