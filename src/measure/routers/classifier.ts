import { Lexicon, learnFeatures, type Vectors } from "./features";
import { separate } from "./separate";
import { shuffled } from "./shuffle";
import type { Example, Router } from "./terms";

/** `table` has a row for each term and then one of biases, so a message is scored for all labels in one sweep. */
function scoresOf({ starts, terms, weights }: Vectors, table: Float32Array, labels: number): Float32Array {
  const scores = table.slice(-labels);
  for (let at = 0; at < (starts[1] ?? 0); at += 1) {
    const row = (terms[at] ?? 0) * labels;
    const weight = weights[at] ?? 0;
    for (let label = 0; label < labels; label += 1)
      scores[label] = (scores[label] ?? 0) + weight * (table[row + label] ?? 0);
  }
  return scores;
}

// #region train
/** Learns one set of weights for each label. `onProgress` hears the share that is done. */
export function trainClassifier(
  examples: readonly Example[],
  onProgress?: (share: number) => void,
  lexicon: Lexicon = new Lexicon(),
): Router {
  const mixed = shuffled(examples);
  const texts = mixed.map(({ text }) => text);
  const { size, vectors, vectorOf } = learnFeatures(texts, lexicon);
  const labels = [...new Set(examples.map(({ label }) => label))];
  const weights = new Float32Array((size + 1) * labels.length);
  const answers = mixed.map(({ label }) => labels.indexOf(label));
  for (const label of labels.keys()) {
    onProgress?.(label / labels.length);
    const sides = answers.map((answer) => (answer === label ? 1 : -1));
    const line = separate(vectors, sides, size);
    for (let term = 0; term <= size; term += 1)
      if (line[term] !== 0) weights[term * labels.length + label] = line[term] ?? 0;
  }
  return (text) => {
    const scores = scoresOf(vectorOf(text), weights, labels.length);
    const [best = 0, next = -Infinity] = scores.toSorted().reverse();
    return { label: labels[scores.indexOf(best)] ?? "", confidence: Math.min(1, best - next) };
  };
}
// #endregion
