import { groupBy } from "../../../engine/collections";
import { at, type Format, listAt, numberAt, plainFields, type Run, runSheet, textAt } from "./format";

/** A test run of DeepEval, bare or as its latest-run file wraps it. A case passes when all its metrics do. */
export const deepEval: Format = {
  json({ file, first, lines }) {
    const run = at(first, "testRunData") ?? first;
    const cases = [...listAt(run, "testCases"), ...listAt(run, "conversationalTestCases")];
    if (lines > 1 || !cases.some((each) => at(each, "metricsData"))) return null;
    const byName = groupBy(cases, (each) => textAt(each, "name"));
    const runs = cases.map((each, index): Run => {
      const name = textAt(each, "name");
      const metrics = listAt(each, "metricsData").map((metric) => [
        textAt(metric, "name"),
        at(metric, "success"),
      ]);
      // Under pytest, every case of one test function has its name.
      const detail = textAt(each, "input") || textAt(listAt(each, "turns")[0], "content") || index + 1;
      return {
        line: index + 1,
        task: name && byName.get(name)?.length === 1 ? name : `${name}: ${detail}`,
        design: textAt(run, "identifier") || textAt(run, "hyperparameters.model"),
        // `evaluationCost` is the judge's, and not the design's.
        cost: numberAt(each, "tokenCost"),
        scores: { success: at(each, "success"), ...Object.fromEntries(metrics) },
        fields: plainFields(each),
      };
    });
    return runSheet(file, runs);
  },
};
