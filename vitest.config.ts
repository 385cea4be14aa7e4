import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: ["tests/e2e/**"] } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/e2e/*.test.ts"],
          globalSetup: "tests/e2e/serve-site.ts",
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
