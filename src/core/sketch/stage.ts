export type StageListener = (name: string, first: number, second?: number, third?: number) => void;

/**
 * Marks an intermediate value of one, two or three numbers. If a pixel marks a stage twice, the last call counts.
 * Until someone listens this is an empty function, which the JavaScript compiler removes.
 */
export let stage: StageListener = () => {};

export function listenToStages(listener: StageListener): void {
  stage = listener;
}
