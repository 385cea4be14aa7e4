/** Where a missed question stands. */
export interface Review {
  /** Right answers since the last miss, each given when the question was due. */
  streak: number;
  /** When it was last asked, as an ISO date. */
  at: string;
}

const daysBetween: readonly number[] = [1, 3, 7, 21];
const day = 24 * 60 * 60 * 1000;

/** In milliseconds, or null once the question is learnt. */
export function dueAt({ streak, at }: Review): number | null {
  const days = daysBetween[streak];
  return days === undefined ? null : Date.parse(at) + days * day;
}

/** A right answer counts only when the question is due: just after the key was shown, it proves nothing. */
export function afterAnswer(review: Review | null, correct: boolean, at: string): Review | null {
  if (!correct) return { streak: 0, at };
  const isDue = review && (dueAt(review) ?? Infinity) <= Date.parse(at);
  return isDue ? { streak: review.streak + 1, at } : review;
}
