import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const pure = ["engine", "measure", "cases", "importers"];
const mayImport = {
  engine: [],
  measure: ["engine"],
  cases: ["engine", "measure"],
  importers: ["engine", "measure"],
  providers: ["engine", "measure"],
  exercises: ["engine", "measure"],
  api: [...pure, "providers"],
  project: [...pure, "providers"],
  course: [...pure, "exercises", "project"],
  check: [...pure, "project", "course", "explorers"],
  cli: [...pure, "exercises", "providers", "project", "course", "check"],
  explorers: [...pure, "exercises", "providers"],
  site: [...pure, "project", "course", "explorers"],
  pages: [...pure, "project", "course", "check", "explorers", "site"],
};

const forTheBuild = (path) =>
  /^explorers.*([./]build(\.ts$|\/)|\.astro$)/.test(path) ? ["project", "course"] : [];
// The exported page draws the same chart as the site.
const forThePage = (path) => (path === "src/cli/report-page.ts" ? ["explorers"] : []);

const layerOf = (path) => path.replace(/^src\/(course\/(?=check))?/, "").split("/")[0];
const files = ["src", "explorers"]
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((file) => `${root}/${file.replaceAll("\\", "/")}`),
  )
  .filter((path) => /\.(tsx?|astro)$/.test(path) && layerOf(path) in mayImport)
  .map((path) => ({ path, layer: layerOf(path), text: readFileSync(path, "utf8") }));

const known = new Set(files.map(({ path }) => path));
const imports = new Map(
  files.map(({ path, text }) => [
    path,
    ts
      .preProcessFile(text)
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => posix.join(posix.dirname(path), fileName))
      .map(
        (target) =>
          ["", ".ts", ".tsx", "/index.ts"].map((end) => target + end).find((each) => known.has(each)) ??
          target,
      ),
  ]),
);

test("imports point one way", () => {
  const wrong = files.flatMap(({ path, layer }) =>
    imports
      .get(path)
      .filter(
        (target) =>
          ![layer, ...mayImport[layer], ...forTheBuild(path), ...forThePage(path)].includes(layerOf(target)),
      )
      .map((target) => `${path} imports ${target}`),
  );
  expect(new Set(files.map(({ layer }) => layer)).size).toBe(Object.keys(mayImport).length);
  expect(wrong).toEqual([]);
});

function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  const walk = (path, trail) => {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!done.has(path)) {
      for (const target of graph.get(path) ?? []) walk(target, [...trail, path]);
      done.add(path);
    }
  };
  for (const path of graph.keys()) walk(path, []);
  return circles;
}

test("no file imports itself, by any way round, even for a type", () => {
  expect(circlesIn(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] })))).toEqual(["b > c > b"]);
  expect(circlesIn(imports)).toEqual([]);
});

test("the pure folders use no DOM, Node API, clock or randomness", () => {
  const impure =
    /"node:|\b(?:window|process|localStorage|performance)\.\w|\bfetch\(|Date\.now|new Date\(\)|Math\.random|setTimeout/;
  expect(
    files.filter(({ layer, text }) => pure.includes(layer) && impure.test(text)).map(({ path }) => path),
  ).toEqual([]);
});

test("no two explorers style one class, since a page may have both", () => {
  // The exported report is a page of its own.
  const sheets = readdirSync("explorers", { recursive: true }).filter((file) =>
    /^(?!report-page).*\.css$/.test(file),
  );
  const owners = new Map();
  for (const sheet of sheets)
    for (const [, name] of readFileSync(`explorers/${sheet}`, "utf8").matchAll(
      /^\s*(?:\.explorer )?\.([\w-]+) ?[{,]$/gm,
    ))
      owners.set(name, new Set(owners.get(name)).add(sheet.split(/[/\\]/)[0]));
  expect(owners.get("trace-body")).toEqual(new Set(["trace"]));
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
