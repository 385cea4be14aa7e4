import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Root } from "mdast";
import type { MdxjsEsm } from "mdast-util-mdx";
import { visit } from "unist-util-visit";
import type { VFile } from "vfile";
import { nearest } from "../engine/words";
import { inProject, shown } from "../project/files";

/** Imports each course component that a page uses, so that authors write no import lines. */
export function remarkComponents(): (tree: Root, file: VFile) => void {
  return (tree, file) => {
    const folder = inProject("src", "site", "components");
    const known = readdirSync(folder).flatMap((name) => /^(\w+)\.astro$/.exec(name)?.[1] ?? []);
    const ownImports = tree.children.flatMap((node) =>
      node.type === "mdxjsEsm" ? node.value.split(/\W+/) : [],
    );
    const used = new Set<string>();
    visit(tree, (node) => {
      if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
      const name = node.name?.split(".")[0];
      if (!name || !/^[A-Z]/.test(name) || name === "Fragment" || ownImports.includes(name)) return;
      const place = `${shown(file.path)}:${node.position?.start.line}:${node.position?.start.column}`;
      if (!known.includes(name)) {
        const guess = nearest(name, known);
        file.fail(
          `${place} There is no component <${name}>. ${guess ? `Did you mean <${guess}>?` : `There are: ${known.join(", ")}.`}`,
          node,
        );
      }
      // A component that finds a fault at build time can then say where it stands.
      node.attributes.push({ type: "mdxJsxAttribute", name: "place", value: place });
      used.add(name);
    });
    tree.children.unshift(...[...used].map((name) => importOf(name, join(folder, `${name}.astro`))));
  };
}

function importOf(name: string, path: string): MdxjsEsm {
  const estree: NonNullable<MdxjsEsm["data"]>["estree"] = {
    type: "Program",
    sourceType: "module",
    body: [
      {
        type: "ImportDeclaration",
        specifiers: [{ type: "ImportDefaultSpecifier", local: { type: "Identifier", name } }],
        source: { type: "Literal", value: path },
        attributes: [],
      },
    ],
  };
  return { type: "mdxjsEsm", value: "", data: { estree } };
}

/** Authors link from the site's root, wherever it is hosted. */
export function remarkBaseLinks(base: string): (tree: Root) => void {
  return (tree) =>
    visit(tree, (node) => {
      if ((node.type === "link" || node.type === "definition") && /^\/(?!\/)/.test(node.url))
        node.url = base + node.url.slice(1);
    });
}
