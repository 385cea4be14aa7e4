import { sideBySide, t } from "../engine/language/messages";
import { formatDifference, formatNumber, formatP } from "./format";
import { countGaps, type Gap, type Matchup, shareOf, sumOver } from "./pairs/gaps";
import { flipTest, shuffleTest } from "./pairs/permutation";
import { mostTasksToTell, tasksNeeded } from "./pairs/power";
import { type Interval, significance, z95 } from "./statistics";

/** Two designs on the same tasks. */
export interface Paired {
  tasks: number;
  /** Tasks on which the first did better, and on which the second did. */
  wins: number;
  losses: number;
  /** The first's accuracy less the second's. */
  difference: number;
  interval: Interval;
  p: number;
  /** Among many pairs: p after Holm's correction, which then decides `ahead`. */
  pAdjusted?: number;
  /** Null when it is too close to call. */
  ahead: "first" | "second" | null;
  /** Rounded up. It stops at 10,000, which means "that many or more". */
  tasksToTell: number | null;
}

/** Bonett and Price's method adds one win to each side, so that few disagreements still give some width. */
function intervalOf(gaps: readonly Gap[]): Interval {
  const tasks = sumOver(gaps, () => 1) + 2;
  const centre = sumOver(gaps, (gap) => gap) / tasks;
  const half = z95 * Math.sqrt(((sumOver(gaps, (gap) => gap ** 2) + 2) / tasks - centre ** 2) / tasks);
  return [Math.max(-1, centre - half), Math.min(1, centre + half)];
}

export function aheadAt(p: number, difference: number): Paired["ahead"] {
  return p < significance ? (difference > 0 ? "first" : "second") : null;
}

function describe(gaps: readonly Gap[], p: number): Paired {
  const tasks = sumOver(gaps, () => 1);
  const difference = sumOver(gaps, (gap) => gap) / tasks;
  return {
    tasks,
    wins: sumOver(gaps, (gap) => Number(gap > 0)),
    losses: sumOver(gaps, (gap) => Number(gap < 0)),
    difference,
    interval: intervalOf(gaps),
    p,
    ahead: aheadAt(p, difference),
    tasksToTell: tasksNeeded(gaps),
  };
}

/**
 * Uses every run. Flipping keeps the task as the unit, and shuffling allows for unequal repeats,
 * so where the repeats are unequal a lead must pass both.
 */
export function compareScores(matchups: readonly Matchup[]): Paired {
  const gaps = matchups.map(({ first, second, tasks }) => ({ gap: shareOf(first) - shareOf(second), tasks }));
  const unequal = matchups.some(({ first, second }) => first.runs !== second.runs);
  return describe(gaps, Math.max(flipTest(gaps), unequal ? shuffleTest(matchups) : 0));
}

/** `gaps` holds, for each task, the first design's score less the second's, from equally many runs. */
export function comparePaired(gaps: readonly number[]): Paired {
  const counted = countGaps(gaps);
  return describe(counted, flipTest(counted));
}

/** A 95% interval for the mean of per-task differences. */
export function differenceInterval(gaps: readonly number[]): Interval {
  return intervalOf(countGaps(gaps));
}

/** Tasks that would show this difference at 0.05 four times in five, if it is the true one. Null if it is zero. */
export function tasksToTell(gaps: readonly number[]): number | null {
  return tasksNeeded(countGaps(gaps));
}

export function formatTasksToTell(tasks: number | null): string {
  return tasks === mostTasksToTell ? t("{n} or more", { n: formatNumber(tasks) }) : formatNumber(tasks);
}

/** As "about 190 tasks". Null when there is a verdict, or when more tasks are not what is missing. */
export function moreTasks({ ahead, p, tasks, tasksToTell }: Paired): string | null {
  if (ahead !== null || p < significance || tasksToTell === null || tasksToTell <= tasks) return null;
  const n = formatNumber(tasksToTell);
  return tasksToTell < mostTasksToTell ? t("about {n} tasks", { n }) : t("{n} or more tasks", { n });
}

export function verdictOf({ ahead }: Paired, first: string, second: string): string {
  if (ahead === null) return t("Too close to call");
  return t("{design} is ahead", { design: ahead === "first" ? first : second });
}

/** The evidence behind a verdict, as sentences. */
export function evidenceOf(pair: Paired): string {
  const { tasks, wins, losses, p, pAdjusted = p } = pair;
  if (wins + losses === 0)
    return t("They score the same on each of {tasks} {tasks, plural, one {task} other {tasks}}.", { tasks });
  const split = { tasks, wins: formatNumber(wins), losses: formatNumber(losses), p: formatP(p) };
  const corrected = formatP(pAdjusted);
  const more = moreTasks(pair);
  return sideBySide(
    corrected === split.p
      ? t(
          "Of {tasks} {tasks, plural, one {task} other {tasks}}, the first does better on {wins} and the second on {losses} ({p}).",
          split,
        )
      : t(
          "Of {tasks} {tasks, plural, one {task} other {tasks}}, the first does better on {wins} and the second on {losses} ({p}; corrected for the other pairs, {corrected}).",
          { ...split, corrected },
        ),
    t("In accuracy, first minus second is {gap}.", { gap: formatDifference(pair.difference, pair.interval) }),
    more ? t("If that gap is real, it would take {more} to show it.", { more }) : "",
  );
}

/** The same comparison, from the second design's side. */
export function reversed({ wins, losses, difference, interval, ahead, ...same }: Paired): Paired {
  const [low, high] = interval;
  const other = ahead && (ahead === "first" ? "second" : "first");
  return {
    ...same,
    wins: losses,
    losses: wins,
    difference: -difference,
    interval: [-high, -low],
    ahead: other,
  };
}
