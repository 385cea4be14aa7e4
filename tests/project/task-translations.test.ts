import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { taskTranslator } from "../../explorers/ui/runs/task-translations";
import { openCase } from "../../src/project/open-case";
import { taskTranslationProblems, taskTranslations } from "../../src/project/task-translations";
import { scratchFolder } from "../support/cli";

test("a task that has changed loses its translation, and is reported", async () => {
  const root = scratchFolder();
  mkdirSync(join(root, "content/zh-cn/tasks"), { recursive: true });
  for (const path of ["content/cases/errands", "content/prices.yaml", "content/zh-cn/tasks/errands.yaml"])
    cpSync(path, join(root, path), { recursive: true });
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(root);
  onTestFinished(() => cwd.mockRestore());
  const shown = async () => {
    const { tasks } = await openCase({ case: "errands", set: "scored" });
    return tasks.map(taskTranslator(taskTranslations("zh-cn", "errands", tasks)));
  };

  const before = await shown();
  expect(before[6]).toMatchObject({
    text: "Cancel 795 and 731, then order 19 chairs, 26 baskets and 20 frames.",
    translation: expect.stringContaining("19 把椅子"),
    why: expect.stringContaining("售罄"),
  });
  expect(await taskTranslationProblems("zh-cn")).toEqual([]);

  const file = join(root, "content/cases/errands/tasks.yaml");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("19 chairs", "9 chairs").replace("id: e9", "id: e99"),
  );
  writeFileSync(join(root, "content/zh-cn/tasks/erands.yaml"), "{}");
  const after = await shown();
  expect(after.flatMap(({ id, translation }) => (translation ? [] : id))).toEqual(["e7", "e99"]);
  expect(after[6].why).toContain("sold out");
  expect(await taskTranslationProblems("zh-cn")).toEqual([
    expect.stringContaining("erands.yaml:1:1 No case has this name."),
    expect.stringMatching(/errands.yaml:21:1 Task e7 is not the one that was translated.*original: "\w{8}"/),
    expect.stringContaining("The case errands has no task e9."),
  ]);
});
