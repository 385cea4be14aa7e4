import * as z from "zod/mini";
import { publishedVariants } from "../routers/scores.build";
import { defineComponent } from "../ui/build/declare";

export const MeasureOwn = defineComponent({
  about: "Measures the reader's own labelled messages or results.",
  props: { id: z.optional(z.string()), kind: z._default(z.enum(["messages", "results"]), "messages") },
  prepare: async ({ kind, id = kind }) => {
    const { folder } = await publishedVariants();
    return { id, kind, sample: `${folder}${kind}.json` };
  },
});
