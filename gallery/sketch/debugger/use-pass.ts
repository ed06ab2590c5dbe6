import { foundByPasses, hasBuffers, passScene } from '../../../src/core/buffers.ts';
import { type Scene, withSides } from '../../../src/core/scene.ts';
import type { Size } from '../../../src/core/state/state.ts';
import type { Answer } from '../../runtime/use-answer.ts';
import type { SketchModel } from '../model/sketch-model.ts';
import { wantedPass } from './jump.ts';
import { useFound } from './use-found.ts';

/** The buffer that is looked into, if the sketch has the one that is wanted. */
export const passOf = ({ settings }: SketchModel): string | undefined =>
  settings.sketch.value.info.buffers?.names.find((name) => name === wantedPass.value);

export const sizeOf = (model: SketchModel): Size =>
  model.frame.value.scene.value?.buffers?.find(({ name }) => name === passOf(model)) ??
  model.settings.state.value;

/** `useFound`, in the pass that is looked into. */
export function useFoundInPass<T>(
  model: SketchModel,
  find: (scene: Scene, signal: AbortSignal) => Promise<T>,
  ...keys: unknown[]
): Answer<T> {
  const name = passOf(model);
  const findInPass = async (scene: Scene, signal: AbortSignal) => {
    if (!name || !hasBuffers(scene)) return find(scene, signal);
    const passes = await foundByPasses(scene, model.runtime.engine.side(scene.pair, 'simd'), signal);
    const [{ plan, found }] = passes.filter((each) => each.plan.name === name);
    const pass = passScene(scene, plan, found);
    return find(scene.pair.info.buffers?.inLoop ? pass : withSides(pass, { reference: undefined }), signal);
  };
  return useFound(model, findInPass, name, ...keys);
}
