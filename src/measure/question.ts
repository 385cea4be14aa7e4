export interface ShownOption {
  /** Made from the option's words, so that a saved answer survives reordering. */
  id: string;
  text: string;
  right: boolean;
  why: string;
}

export interface ShownQuestion {
  id: string;
  ask: string;
  several: boolean;
  prediction: boolean;
  options: ShownOption[];
}

export function isCorrect({ options }: ShownQuestion, chosen: readonly string[]): boolean {
  return options.every(({ id, right }) => right === chosen.includes(id));
}
