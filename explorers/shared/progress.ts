/** Each item has its own key, so two tabs never overwrite each other's answers. */
const prefix = "who-decides:v1:";

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** False when storage is blocked or full. */
function write(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The ids of the options that the reader chose, or null. */
export function savedAnswer(question: string): string[] | null {
  const saved = read(`answer:${question}`);
  const chosen = typeof saved === "object" && saved !== null && "chosen" in saved ? saved.chosen : null;
  return Array.isArray(chosen) && chosen.length > 0 && chosen.every((id) => typeof id === "string")
    ? chosen
    : null;
}

export function wasRight(question: string): boolean {
  const saved = read(`answer:${question}`);
  return typeof saved === "object" && saved !== null && "correct" in saved && saved.correct === true;
}

export function saveAnswer(question: string, answer: { chosen: string[]; correct: boolean } | null): boolean {
  return write(`answer:${question}`, answer && { ...answer, at: new Date().toISOString() });
}

export function lastLesson(): string | null {
  const slug = read("lesson");
  return typeof slug === "string" ? slug : null;
}

export function saveLastLesson(slug: string): void {
  write("lesson", slug);
}

export function savedDraft(name: string): string | null {
  const draft = read(`draft:${name}`);
  return typeof draft === "string" ? draft : null;
}

export function saveDraft(name: string, draft: string): boolean {
  return write(`draft:${name}`, draft);
}
