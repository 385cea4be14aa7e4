import { InputError } from "../../../src/engine/input-error";

/** What a worker says. Each message adds to the last. */
export interface Said<News> {
  news?: News;
  /** From 0 to 1. */
  progress?: number;
  error?: string;
  done?: boolean;
}

interface Teller<News> {
  tell(news: News): void;
  onProgress(share: number): void;
}

/** The worker's side of `useWorker`. Every field of `News` is optional, and what is told adds up. */
export function serve<Job, News>(work: (job: Job, teller: Teller<News>) => Promise<void>): void {
  const say = (said: Said<News>): void => postMessage(said);
  let shown = -1;
  const onProgress = (share: number): void => {
    const percent = Math.floor(100 * share);
    if (percent !== shown) say({ progress: share });
    shown = percent;
  };
  addEventListener("message", ({ data }: MessageEvent<Job>) =>
    work(data, { tell: (news) => say({ news }), onProgress }).then(
      () => say({ done: true }),
      (error: unknown) =>
        say({
          done: true,
          error: error instanceof InputError ? error.message : `The file could not be worked on: ${error}`,
        }),
    ),
  );
}
