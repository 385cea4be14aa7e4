import { expect, test } from "vitest";
import { isRight } from "../../src/cases/research/answers";
import { Archive, idsIn } from "../../src/cases/research/archive";
import { buildResearch } from "../../src/cases/research/build";
import { scriptedModel } from "../../src/engine/model";
import { openCase } from "../../src/project/open-case";

const opened = await openCase({ case: "research", set: "scored" });
const dev = await openCase({ case: "research", set: "dev" });
const { notes } = opened.content.world;
const tasks = [...dev.content["dev-tasks"].tasks, ...opened.content.tasks.tasks];
const script = (...replies) => scriptedModel(replies.map((reply) => JSON.stringify(reply)));
const summed = { unrelated: "", fixer: "", leads_to: "" };
const find = (id) => ({ ...summed, step: { find: id } });
const answer = (said) => ({ ...summed, step: { asked: "person", answer: said } });
const atOnce = (said) => ({ trail: [], asked: "person", answer: said });
const copied = (name, fixer, next) => ({
  note: `${name}: ${notes[name]}`,
  unrelated: "",
  fixer,
  leads_to: next,
});
const end = (said) => ({ note: "none", asked: "person", answer: said });
const fromHeap = (said, { trail }) => copied(trail[0], "none", end(said));
const taskIn = (slice) => opened.content.tasks.tasks.find((task) => task.slice === slice);

test("the files are what the seeded script builds", () => {
  const built = buildResearch();
  expect(notes).toEqual(built.notes);
  expect(tasks).toEqual([...built.dev, ...built.scored]);
});

/** Works from the notes' words alone, and shares no code with the script. */
function solve(name) {
  const text = notes[name]?.replace(/[^.]*(unrelated|ruled out|by mistake|nothing to do)[^.]*\./g, "");
  if (!text) return null;
  const onward = idsIn(text).filter((id) => id !== name && !id.startsWith("T-"));
  if (onward.length > 0) return onward.map(solve).find(Boolean) ?? null;
  const found = /(\w+ \w+) is (?:now )?fixing .* ticket (T-\d+), which will take (\d+) days/.exec(text);
  return found && { Who: found[1], ticket: found[2], days: found[3] };
}

test("every answer follows from the first note that a search for the question finds", () => {
  const archive = new Archive(notes);
  for (const { id, text, answer, trail } of tasks) {
    const [first] = archive.search(text, 1);
    expect(first.name, id).toBe(trail[0]);
    expect(solve(first.name)?.[/Who|ticket|days/.exec(text)[0]] ?? null, id).toBe(answer);
  }
});

test("no two tasks share a note, and few share a kind of trail", () => {
  const used = tasks.flatMap(({ trail }) => trail);
  expect(new Set(used).size).toBe(used.length);
  const long = tasks.filter(({ trail }) => trail.length > 2);
  const kinds = new Set(long.map(({ trail }) => trail.join().replace(/\d/g, "")));
  expect(kinds.size).toBeGreaterThan(long.length * 0.7);
});

test("expand reaches every note of every trail", async () => {
  for (const task of opened.content.tasks.tasks) {
    const { verdict } = await opened.attempt(task.id, "expand", [script(fromHeap("", task))]);
    expect(verdict.counts["whole trails read"], task.id).toBe(1);
  }
});

test("expand's schema admits every true trail", async () => {
  for (const { id, trail, answer } of dev.content["dev-tasks"].tasks) {
    const fixer = (name) => /(\w+ \w+) is (?:now )?fixing/.exec(notes[name])?.[1] ?? "none";
    const reply = trail.reduceRight(
      (next, name) => copied(name, fixer(name), next),
      end(answer ?? "unknown"),
    );
    const { verdict } = await dev.attempt(id, "expand", [script(reply)]);
    expect(verdict.correct, id).toBe(true);
  }
});

test("expand may not read on past a fixer, or copy a note that was not fetched", async () => {
  const { id, trail } = taskIn("two_look_ups");
  const ending = async ([fixer, next]) => {
    const reply = copied(trail[0], fixer, copied(next, "none", end("")));
    return (await opened.attempt(id, "expand", [script(reply)])).trace.stop.reason;
  };
  const tries = [
    ["none", trail[1]],
    ["Jo Bell", trail[1]],
    ["none", taskIn("one_look_up").trail[0]],
  ];
  expect(await Promise.all(tries.map(ending))).toEqual(["completed", "bad-reply", "bad-reply"]);
});

test.each([
  ["12 days", "12", true],
  ["Ticket t-4410", "T-4410", true],
  ["12 or 13", "12", false],
  ["Ines", "Ines Faber", false],
  [null, "12", false],
  ["12", null, false],
])("the answer %s, where %s is wanted, is right: %s", (got, wanted, right) => {
  expect(isRight(got, wanted)).toBe(right);
});

test("the agent may ask only for an id that a note has named, and that it has not read", async () => {
  const { id, trail } = taskIn("two_look_ups");
  const ending = async (wanted) =>
    (await opened.attempt(id, "agent", [script(find(wanted), answer("unknown"))])).trace.stop.reason;
  expect(await Promise.all([trail[1], trail[0], "VAN-12"].map(ending))).toEqual([
    "completed",
    "bad-reply",
    "bad-reply",
  ]);
});

test("a run that is stopped is wrong, even where there is no answer", async () => {
  const { id } = taskIn("no_answer");
  expect((await opened.attempt(id, "agent", [script(find("VAN-12"))])).verdict.correct).toBe(false);
  expect((await opened.attempt(id, "agent", [script(answer("Unknown."))])).verdict.correct).toBe(true);
});

test.each([
  ["agent", answer],
  ["retrieve", atOnce],
  ["expand", fromHeap],
])("%s drops an answer that no note holds", async (design, saying) => {
  const task = taskIn("one_look_up");
  const got = async (said) =>
    (await opened.attempt(task.id, design, [script(saying(said, task))])).trace.proposal.answer;
  expect([await got(task.answer), await got("Jo Bell")]).toEqual([task.answer, null]);
});

test("a wrong run is told which note it never read", async () => {
  const { id, trail } = taskIn("two_look_ups");
  const { verdict } = await opened.attempt(id, "agent", [script(answer("Al Reed"))]);
  expect(verdict.blame.reason).toContain(trail[1]);
});

test("the planner gets a second try, and is told what was wrong with its first", async () => {
  const task = taskIn("two_look_ups");
  const plan = (from) => ({ search: { id: "a", words: task.trail[0] }, follow: [{ id: "b", from }] });
  const model = script(plan("z"), plan("a"), fromHeap(task.answer, task));
  const { trace, verdict } = await opened.attempt(task.id, "planner", [model]);
  expect(trace.steps[2].request.messages.at(-1).content).toContain("rejected");
  expect([verdict.correct, verdict.counts["whole trails read"]]).toEqual([true, 1]);
});

test("the agent is called in only when one search gives no answer", async () => {
  const { id, answer: wanted } = taskIn("one_look_up");
  const calls = async (cheap) => {
    const { trace } = await opened.attempt(id, "route-to-agent", [
      script(atOnce(cheap)),
      script(answer(wanted)),
    ]);
    return [trace.proposal.answer, trace.steps.filter(({ actor }) => actor === "model").length];
  };
  expect([await calls(wanted), await calls("unknown")]).toEqual([
    [wanted, 1],
    [wanted, 2],
  ]);
});
