import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RepliesFile } from "../../explorers/plan-lab/written-replies.build";
import { QuestionFile } from "../../explorers/quiz/questions.build";
import { readYaml } from "../../src/importers/yaml";

const fixture = (name) => readFileSync(`tests/fixtures/${name}-v1.yaml`, "utf8");

test.for([
  ["questions", QuestionFile, /(?<=kind: ).+/g],
  ["replies", RepliesFile, /(?<=verdict: ).+/g],
])("keywords in capitals read as they do in small letters, in %s", ([name, schema, keywords]) => {
  const shouted = fixture(name).replace(keywords, (word) => word.toUpperCase());
  expect(shouted).not.toBe(fixture(name));
  expect(readYaml(shouted, "f", schema)).toEqual(readYaml(fixture(name), "f", schema));
});

test("a misspelt kind of question is told of every kind", () => {
  expect(() => readYaml(fixture("questions").replace(/kind: .+/, "kind: Ordr"), "f", QuestionFile)).toThrow(
    /^f:4:5 .*kind must be "single", "several", "order", "faulty-step",? or "verdict"\.$/,
  );
});
