import { useEffect, useState } from "preact/hooks";
import type { Said } from "./serve";

export interface Working<News> extends Said<News> {
  busy: boolean;
  cancelled?: boolean;
  cancel(): void;
  again(): void;
}

const lost =
  "The worker could not be loaded, or ran out of memory. Check your connection, and choose the file again.";

/** Does a job off the main thread, in a worker that ends when the job is done, changed or cancelled. */
export function useWorker<Job, News>(start: () => Worker, job: Job | null): Working<News> {
  const [found, setFound] = useState<Said<News> & { job?: Job; cancelled?: boolean }>({});
  const said = found.job === job ? found : {};
  useEffect(() => {
    if (!job || said.cancelled) return;
    setFound({ job });
    const started = start();
    const hear = (more: Said<News>): void => {
      if (more.done) started.terminate();
      setFound((old) =>
        old.job === job && !old.done
          ? { ...old, ...more, news: more.news ? { ...old.news, ...more.news } : old.news }
          : old,
      );
    };
    started.onmessage = ({ data }: MessageEvent<Said<News>>) => hear(data);
    started.onerror = () => hear({ done: true, error: lost });
    started.postMessage(job);
    return () => started.terminate();
  }, [job, said.cancelled]);
  return {
    ...said,
    busy: job !== null && !said.done,
    cancel: () => setFound((old) => ({ ...old, done: true, cancelled: true })),
    again: () => setFound({}),
  };
}
