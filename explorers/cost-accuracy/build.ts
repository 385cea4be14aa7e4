import * as z from "zod/mini";
import { pageUrl } from "../../src/course/base";
import { findEntry, slicesOf } from "../../src/measure/evaluate";
import { defineComponent, idOr } from "../ui/build/declare";
import { caseName, publishedCase } from "../ui/build/published-case";
import { readAssumptions } from "./assumptions.build";
import { compared, viewNames } from "./view";

const name = z.optional(z.string());
const names = z.optional(z.array(z.string()));

const View = z.enum(viewNames);

export const CostAccuracy = defineComponent({
  about: "Compares a case's designs by cost and accuracy.",
  props: {
    id: idOr("chart"),
    case: caseName,
    traces: name,
    views: z._default(z.tuple([View], View), [...viewNames]),
    only: names,
    featured: names,
    guess: names,
  },
  help: {
    views: "The views on offer. The first is shown first",
    only: "The entries to include. By default, all that are recorded",
    featured: "The entries that a view of two or three starts with",
    guess: "Entries whose accuracy the reader guesses before the chart shows",
    traces: "The id of a trace explorer on this page, where tasks then open",
  },
  prepare: async ({ id, traces, views, only, featured = only ?? [], guess = [], ...props }) => {
    const published = await publishedCase(props.case);
    const { tasks } = published.opened;
    const entries = only?.map((entry) => findEntry(published.scored, entry)) ?? published.scored;
    for (const entry of featured) findEntry(entries, entry);
    const caseInfo = {
      ...published.caseInfo,
      entries: entries.map(({ design, model, repeats }) => ({ design, model, repeats })),
    };
    return {
      id,
      caseInfo,
      entries,
      views,
      featured,
      assumptions: readAssumptions(props.case, published.scored),
      tasks: tasks.length,
      slices: slicesOf(tasks),
      traces: traces ? { page: "", id: traces } : { page: pageUrl("labs/traces/"), id: "trace" },
      guess: guess
        .map((entry) => compared(caseInfo, findEntry(entries, entry)))
        .map(({ title, accuracy }) => ({ title, accuracy })),
    };
  },
});
