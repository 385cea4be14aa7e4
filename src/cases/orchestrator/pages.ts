import type { Trace } from "../../engine/trace";
import type { Prices } from "../../measure/cost";
import type { TaskResult } from "../../measure/evaluate";
import { billedCalls, totalsOf } from "../../measure/totals";
import type { Review, Task } from "./content";
import { isFault, markPage } from "./score";

/** One run as a result for each page. They are not independent, so a test on them overstates. */
export function scorePages(task: Task, trace: Trace<Review>, prices: Prices): TaskResult[] {
  return task.pages.map((page, index) => {
    const mark = markPage(task, page, trace.proposal);
    const needed = task.needed.some((each) => each.page === page.id);
    // The first page carries the whole run, so that means are for one page.
    const steps = index === 0 ? trace.steps : [];
    return {
      task: {
        id: `${task.id}-${page.id}`,
        slice: needed ? "to_change" : "to_leave",
        from: page.title,
        text: page.text,
        expected: needed ? "updated" : "left alone",
        why: null,
      },
      verdict: {
        outcome: mark,
        correct: !isFault(mark),
        got: mark,
        blame: null,
        reply: null,
        counts: {},
      },
      stop: trace.stop,
      totals: totalsOf(steps, prices),
      billed: billedCalls(steps),
    };
  });
}
