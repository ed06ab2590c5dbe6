import type { Pair } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { keyOf } from '../../../core/sketch/uniform-values.ts';
import type { Inputs } from '../../../core/state/inputs.ts';
import { timeOf } from '../../../core/state/state.ts';
import type { Role } from '../../../glsl/passes/supplied.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { builtInType } from '../../../glsl/types/type.ts';
import { uniformsOf } from '../../../sides/shader/scene-uniforms.ts';
import { type ExportJob, sceneWith } from '../shared/job.ts';
import { LATER, type Motion, motionOf, numbersOf } from './motion.ts';
import type { Uniform } from './portable.ts';

/** Drawing minutes of frames would take minutes. The shader alone shows what moves, with the noise as it is now. */
function withoutFrames(job: ExportJob, { pair, inputs: now }: Scene): ExportJob {
  const prepare: Pair['prepare'] = async (inputs) => ({
    inputs: { ...now, ...inputs, frameCount: Math.fround(inputs.time / timeOf(2) + 1) } as Inputs,
  });
  return { ...job, pair: { ...pair, reference: job.engine.side(pair, 'simd'), prepare } };
}

/** The host may only supply an input that none of the written values depends on. */
export async function whatStaysLive(
  given: ExportJob,
  scene: Scene,
  source: ShaderSource,
  written: Uniform[],
) {
  const job = given.pair.reference?.canvas ? withoutFrames(given, scene) : given;
  const { pair, state } = job;
  const values = uniformsOf(scene, source);
  const changedBy = async (change: Partial<typeof state>) => {
    const others = uniformsOf(await sceneWith(job, change), source);
    return written.filter(
      ({ location }) =>
        others[location] !== values[location] &&
        String(numbersOf(others[location])) !== String(numbersOf(values[location])),
    );
  };
  const live = new Set<Role>();
  const notes: string[] = [];

  const resized = await changedBy({
    width: Math.ceil(state.width * 0.7) + 11,
    height: Math.ceil(state.height * 0.4) + 7,
  });
  if (resized.length === 0) live.add('resolution');
  if ((await changedBy({ mouse: [state.mouse[0] + 17, state.mouse[1] + 29] })).length === 0)
    live.add('mouse');
  else
    notes.push(
      `prepare follows the mouse, which a shader cannot do for it. The mouse stays at ${state.mouse}.`,
    );

  const moving = new Set<Uniform>();
  for (const span of LATER)
    for (const uniform of await changedBy({ time: state.time + span })) moving.add(uniform);
  const isPrepared = ({ name }: Uniform) => Object.hasOwn(scene.inputs, keyOf(name));
  const floats = [...moving]
    .filter(({ type }) => builtInType(type)?.scalar === 'float')
    .map(({ name }) => keyOf(name));
  let motion: Motion | undefined = new Map();
  if (moving.size > 0)
    motion = [...moving].every(isPrepared) ? await motionOf(job, scene, floats) : undefined;
  if (motion) live.add('time').add('frame');
  else {
    const names = [...moving].map(({ name }) => name).join(', ');
    notes.push(
      `${pair.id} stands still at ${state.time} s, since the CPU works out ${names} anew for every frame.`,
    );
  }
  return { live, motion: motion ?? (new Map() as Motion), notes };
}
