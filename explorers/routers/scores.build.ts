import { heldBack, overfit } from "../../src/cases/helpdesk/overfit";
import { writeCsv } from "../../src/importers/tables/delimited";
import { findMessages, prepareMessages } from "../../src/importers/tables/messages";
import { readSheets } from "../../src/importers/tables/table";
import type { Scored, TaskResult } from "../../src/measure/evaluate";
import { resultTable } from "../../src/measure/report";
import { trainClassifier } from "../../src/measure/routers/classifier";
import type { Example } from "../../src/measure/routers/terms";
import { inProject, readText } from "../../src/project/files";
import { loadVariants } from "../keywords/view";
import { publish } from "../ui/build/publish";
import { publishedCase } from "../ui/build/published-case";
import type { CaseInfo } from "../ui/runs/case-info";
import { loadReplay } from "../ui/runs/load";

/** The helpdesk's changed designs, scored for the lessons' figures and the islands' first states. */
export interface PublishedVariants {
  caseInfo: CaseInfo;
  tasks: number;
  /** The recorded entries, then `overfit`, `cascade-THRESHOLD` and `classifier-EXAMPLES`. */
  scored: Scored[];
  /** The address of `examples.json`, `messages.json` and `results.json`. */
  folder: string;
}

/** The name by which figures and claims read these scores. */
export const variantsCase = "helpdesk-workshop";
export const cascadeModels = ["smollm2-1.7b", "smollm3-3b"] as const;

/** Examples of each label. The file holds each label once in every run of as many rows as there are labels. */
const examplesALabel = [1, 2, 5, 10, 20, 35, 50];

let published: Promise<PublishedVariants> | undefined;

export function publishedVariants(): Promise<PublishedVariants> {
  published ??= scoreVariants();
  return published;
}

async function scoreVariants(): Promise<PublishedVariants> {
  const { caseInfo, scored } = await publishedCase("helpdesk");
  const variants = await loadVariants(caseInfo);

  const file = "content/cases/helpdesk/labelled-messages.csv";
  const messages = readText(inProject(file));
  const table = findMessages([await readSheets(new TextEncoder().encode(messages), file)]);
  const examples: Example[] = prepareMessages(table, table).splits.flatMap(({ train }) =>
    train.map(({ text, label }) => ({ text, label })),
  );
  const labels = new Set(examples.map(({ label }) => label)).size;
  const sizes = examplesALabel.map((each) => each * labels);
  const routers = (await loadReplay(caseInfo)).models({
    design: "cascade",
    model: cascadeModels.join("+"),
    repeat: 1,
  });
  const visible = variants.tasks.filter(({ slice }) => slice !== heldBack);
  const entry = async (design: string, results: Promise<TaskResult[]>): Promise<Scored> => ({
    design,
    model: null,
    repeats: [1],
    results: [await results],
  });
  const changed = await Promise.all([
    entry("overfit", variants.withKeywords(overfit(variants.keywords, visible))),
    ...Array.from({ length: 21 }, (_each, step) =>
      entry(`cascade-${step / 20}`, variants.withThreshold(step / 20, routers)),
    ),
    ...sizes.map((size) =>
      entry(`classifier-${size}`, variants.withClassifier(trainClassifier(examples.slice(0, size)))),
    ),
  ]);

  const files = { examples, messages, results: writeCsv(resultTable(scored)) };
  const folder = publish(variantsCase, Object.entries(files));
  return { caseInfo, tasks: variants.tasks.length, scored: [...scored, ...changed], folder };
}
