// What a worker can tell from the tapes of some pixels.
export { allLose, findLoss } from './loss.ts';
export { negativeRoundings } from './negatives.ts';
