/** How far a slow `prepare`, or a long run of steps on one side, has come. Quick ones report nothing. */
export interface Progress {
  /** The sketch's id. */
  id: string;
  task: 'preparing' | 'stepping on the CPU' | 'stepping on the GPU';
  /** From 0 to 1. It is 1 in a run's last report, and only there, even if the run fails or is stopped. */
  share: number;
}

export type OnProgress = (progress: Progress) => void;

/** Sequential work is cut into slices of about this length. Between them it reports, and can be stopped. */
export const SLICE_MS = 80;

/** Gives `run` a way to report, and closes the reports when it ends. */
export async function withProgress<T>(
  onProgress: OnProgress,
  about: Omit<Progress, 'share'>,
  run: (report: (share: number) => void) => Promise<T>,
): Promise<T> {
  let hasReported = false;
  try {
    return await run((share) => {
      hasReported = true;
      onProgress({ ...about, share: share > 0 ? Math.min(share, 0.999) : 0 });
    });
  } finally {
    if (hasReported) onProgress({ ...about, share: 1 });
  }
}
