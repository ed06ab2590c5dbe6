// Uniforms and tables for a shader that runs on the CPU.
import type { Region } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { Instance } from '../../glsl/compiler/instance.ts';
import type { Texture } from '../../glsl/compiler/library/textures.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import type { Sampling } from '../../glsl/source/source.ts';
import type { UniformSlot } from '../../glsl/types/slots.ts';
import { samplingKey, type Uniforms } from './device.ts';
import { mipmapsOf } from './mipmaps.ts';
import { fit } from './uniforms.ts';

/** An instance copies only textures that it has not seen, so each table gives the same one for each way to read it. */
const textures = new WeakMap<Table, Record<string, Texture>>();

function textureOf(table: Uniforms[string] | undefined, sampling?: Sampling): Texture | undefined {
  if (!isTable(table)) return undefined;
  const { width, height, data, smooth } = table;
  const { filter, wrap } = sampling ?? { filter: smooth ? 'linear' : 'nearest', wrap: smooth };
  const known = textures.get(table) ?? {};
  textures.set(table, known);
  known[filter + wrap] ??= {
    width,
    height,
    data,
    isLinear: filter !== 'nearest',
    isClamped: wrap === 'clamp',
    mipmaps: filter === 'mipmap' ? mipmapsOf(table) : undefined,
  };
  return known[filter + wrap];
}

/** Sets every uniform. One without a value is zero, whatever an earlier pass gave it. */
export function supplyUniforms(
  instance: Pick<Instance, 'setUniform' | 'setTextures'>,
  slots: readonly UniformSlot[],
  values: Uniforms,
  { x, y, spacing = 1 }: Omit<Region, 'width' | 'height'> = { x: 0, y: 0 },
): void {
  for (const slot of slots) {
    const { name, type, count } = slot;
    const value = name === WRAPPER.region ? [x, y, spacing] : values[name];
    if (type.scalar)
      instance.setUniform(slot, fit(name, { name: type.name, length: type.size }, count, value));
  }
  instance.setTextures(({ name }) =>
    textureOf(values[name], values[samplingKey(name)] as Sampling | undefined),
  );
}
