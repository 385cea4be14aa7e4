import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig, passthroughImageService } from "astro/config";
import { base } from "./src/course/base.ts";
import { readOutline } from "./src/course/outline.ts";
import { inLanguage } from "./src/project/language.ts";
import { course } from "./src/site/integration.ts";
import { searchLabels } from "./src/site/search-labels.ts";

const { title, description, languages } = readOutline();
const locales = Object.entries(languages).map(([language, label]) => {
  const locale = new Intl.Locale(language);
  const { direction } = locale.getTextInfo?.() ?? locale.textInfo;
  return {
    language,
    label,
    lang: locale.baseName,
    dir: direction,
    title: inLanguage(language, readOutline).title,
  };
});

export default defineConfig({
  base,
  site: process.env.SITE_URL,
  devToolbar: { enabled: false },
  // Astro 5's own image library has open advisories: see docs/install.md.
  image: { service: passthroughImageService() },
  vite: {
    // Zod's messages in sixty languages are never shown, but the page and each worker would parse them all.
    resolve: { alias: { "../locales/index.js": "zod/v4/locales/en.js" } },
    build: {
      reportCompressedSize: false,
      // The encoding detector is this large, and loads only when a file is given.
      chunkSizeWarningLimit: 1500,
      // Rollup takes two comments of zod's for annotations, and would say so once for each bundle.
      rollupOptions: { onLog: (level, log, show) => log.code !== "INVALID_ANNOTATION" && show(level, log) },
    },
    // A worker loads the workbook reader only when it meets one, which needs modules.
    worker: { format: "es" },
    // Or the dev server would find a worker's libraries only when a file is dropped, and reload the page.
    optimizeDeps: {
      entries: ["explorers/**/*.tsx", "explorers/*/worker.ts"],
      // js-tokens exports under a quoted name, which older targets lack.
      esbuildOptions: { target: "es2022" },
    },
  },
  integrations: [
    course(),
    starlight({
      title: Object.fromEntries([["en", title], ...locales.map((each) => [each.lang, each.title])]),
      locales: Object.fromEntries([
        ["root", { label: "English", lang: "en" }],
        ...locales.map(({ language, label, lang, dir }) => [language, { label, lang, dir }]),
      ]),
      description,
      // content/pages/404.mdx is that page.
      disable404Route: true,
      logo: { src: "./public/favicon.svg" },
      plugins: [searchLabels()],
      sidebar: [],
      routeMiddleware: "./src/site/navigation.ts",
      tableOfContents: false,
      // A block that scrolls sideways is hard on a phone, and cut short on paper.
      expressiveCode: { defaultProps: { wrap: true } },
      markdown: { processedDirs: ["./content/"] },
      components: {
        Head: "./src/site/overrides/Head.astro",
        PageTitle: "./src/site/overrides/PageTitle.astro",
        ThemeProvider: "./src/site/overrides/ThemeProvider.astro",
        ThemeSelect: "./src/site/overrides/ThemeSelect.astro",
        Hero: "./src/site/overrides/Hero.astro",
      },
      customCss: [
        "./src/site/styles/fonts.css",
        "./src/site/styles/tokens.css",
        "./src/site/styles/page.css",
        "./explorers/ui/frame/frame.css",
        "./explorers/ui/controls.css",
        "./explorers/ui/listing.css",
        "./explorers/prose/claim-mark.css",
        "./src/site/styles/east-asian.css",
        "./src/site/styles/print.css",
      ],
    }),
    // No file goes through Babel, which is slow: esbuild compiles the JSX.
    preact({ include: /^$/ }),
  ],
});
