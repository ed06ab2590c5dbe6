import { passOf, type ScalarTask } from '../../../sides/float64/worker-api.ts';
import type { Traced } from './experiments.ts';

export type PartingApi = typeof partingApi;

export const partingApi = {
  async findParting(task: ScalarTask, traced: Traced) {
    const pass = passOf(task);
    return (await import('./parting.ts')).findParting(pass, traced);
  },
};
