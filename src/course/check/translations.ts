import { existsSync } from "node:fs";
import { inProject, readText, shown } from "../../project/files";
import { inLanguage } from "../../project/language";
import { taskTranslationProblems } from "../../project/task-translations";
import { overlaid, stateOf, translationPath, unstamped } from "../../project/translations";
import { readAsWritten, stringsIn, wordsOf, wordTest } from "../../project/words-of-files";
import { readFrontMatter } from "../front-matter";
import { parsePage } from "../mdx";
import { languages, translatorOf } from "../outline";
import { sourceOf } from "../pages";
import { filesToTranslate, stampOf, translationsIn } from "../translations/files";
import { sourceMessages } from "../translations/source-messages";
import { checkMessages, checkPatterns, type Entry, entriesOf, sharedIds, sourceWords } from "./catalogue";
import { brokenLinks, referencesIn } from "./links";
import { type CheckedPage, checkPage } from "./page";
import { type Problem, placeOf, problemsIn, problemsOf } from "./problem";
import { differences } from "./same-page";

const warn = (path: string, message: string): Problem => ({
  ...placeOf(shown(path)),
  message,
  warning: true,
});

/** What `work` finds, or else the bad input that stopped it. */
async function found(path: string, work: () => Problem[] | Promise<Problem[]>): Promise<Problem[]> {
  const problems: Problem[] = [];
  const stopped = await problemsOf(placeOf(shown(path)), async () => problems.push(...(await work())));
  return [...problems, ...stopped];
}

function checkOverlay(original: string, path: string, pages: readonly CheckedPage[]): Problem[] {
  overlaid(original, path);
  const done = new Set(stringsIn(readAsWritten(path)).map((each) => each.path.join(".")));
  const [first, ...others] = wordsOf(original).filter((each) => !done.has(each.path.join(".")));
  const links = brokenLinks(pages, referencesIn(readText(path), shown(path))).filter(
    ({ file }) => file === shown(path),
  );
  if (!first) return links;
  return [
    ...links,
    warn(
      path,
      `This lacks ${first.path.join(".")}${others.length > 0 ? ` and ${others.length} more` : ""}, for which the English is shown.`,
    ),
  ];
}

async function checkTranslatedPage(
  english: CheckedPage,
  path: string,
  language: string,
  pages: readonly CheckedPage[],
): Promise<Problem[]> {
  // The translation would only repeat the faults of its English.
  if (english.problems.length > 0) return [];
  const page = await inLanguage(language, () => checkPage({ ...english, path }));
  // Its links lead to the English anchors.
  const links = brokenLinks([{ ...page, ids: english.ids }, ...pages], []).filter(
    ({ file }) => file === page.file,
  );
  const problems = [...page.problems, ...links];
  if (!page.parses) return problems;
  const [theirs, own] = [english, page].map(
    (each) => readFrontMatter(readText(each.path), each.file, each.isLesson).lesson,
  );
  if (theirs?.minutes !== own?.minutes || theirs?.number !== own?.number)
    problems.push({
      ...placeOf(page.file),
      message: "A lesson's minutes and number must be those of the English.",
    });
  return [
    ...problems,
    ...differences(parsePage(readText(english.path)), parsePage(readText(path)), english.file, page.file),
  ];
}

/** `drawable` is false while the catalogue has a fault, at which the drawing of a page would stop. */
async function checkFile(
  path: string,
  language: string,
  pages: readonly CheckedPage[],
  drawable: boolean,
): Promise<Problem[]> {
  const { original } = sourceOf(path);
  const page = pages.find((each) => each.path === original);
  const warning = (message: string): Problem[] => [warn(path, message)];
  if (!existsSync(original))
    return warning(`There is no ${shown(original)}, so this is not shown. Move or remove it.`);
  if (!page && !wordTest(original))
    return [
      {
        ...placeOf(shown(path)),
        message: `${shown(original)} has no words that can be translated. Remove this file.`,
      },
    ];
  const [stamp, command] = [stampOf(path), `who-decides translate stamp ${shown(path)}`];
  const state = stateOf(stamp, original);
  if (state === "missing")
    return warning(
      `This is only a starting point, so the English is shown. Translate it, and run: ${command}`,
    );
  if (state === "stale")
    return warning(
      `${shown(original)} has changed, so the English is shown. Bring this up to date, and run: ${command}`,
    );
  const ofStamp =
    stamp === unstamped
      ? warning(`This is not stamped, so a change to the English would go unseen. Run: ${command}`)
      : [];
  if (!page) return [...ofStamp, ...checkOverlay(original, path, pages)];
  return drawable ? [...ofStamp, ...(await checkTranslatedPage(page, path, language, pages))] : ofStamp;
}

async function checkTasks(language: string, folder: string): Promise<Problem[]> {
  const faults = await taskTranslationProblems(language);
  const problems = faults.flatMap((fault) => problemsIn(fault, placeOf(shown(folder))));
  return problems.map((each) => ({ ...each, warning: true }));
}

/** What would mislead a reader is a problem. What only leaves them with the English is a warning. */
export async function checkTranslations(pages: readonly CheckedPage[]): Promise<Problem[]> {
  const all = languages();
  if (all.length === 0) return [];
  const [messages, words] = [sourceMessages(), sourceWords(all)];
  const problems = sharedIds(messages);
  for (const language of all) {
    const folder = inProject("content", language);
    const others = all.filter((other) => other !== language);
    const patternsOfOthers = (): Entry[] => others.flatMap((other) => entriesOf(other, "retold"));
    const shared = [
      ...(await found(folder, () => checkMessages(language, messages))),
      ...(await found(folder, () => checkPatterns(language, patternsOfOthers(), words))),
      ...(await problemsOf(placeOf(shown(folder)), () => translatorOf(language))),
      ...(await found(folder, () => checkTasks(language, folder))),
    ];
    problems.push(...shared);
    const drawable = shared.every(({ warning }) => warning);
    for (const path of translationsIn(language))
      problems.push(...(await found(path, () => checkFile(path, language, pages, drawable))));
    for (const original of filesToTranslate())
      if (!existsSync(translationPath(original, language)))
        problems.push(
          warn(
            original,
            `This has no translation into ${language}. To start one: who-decides translate start ${language} ${shown(original)}`,
          ),
        );
  }
  return problems;
}
