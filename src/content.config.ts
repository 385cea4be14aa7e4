import { defineCollection, z } from "astro:content";
import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";

const lesson = z
  .object({
    number: z.number().int().positive(),
    part: z.string(),
    minutes: z.number().int().positive(),
    goals: z.array(z.string()).min(1),
    buildsOn: z.string(),
  })
  .strict();

export const collections = {
  docs: defineCollection({
    loader: glob({
      base: "./content",
      pattern: ["lessons/*.mdx", "pages/**/*.mdx"],
      generateId: ({ entry }) => entry.replace(/^pages\/|\.mdx$/g, ""),
    }),
    schema: docsSchema({ extend: z.object({ lesson: lesson.optional() }) }),
  }),
};
