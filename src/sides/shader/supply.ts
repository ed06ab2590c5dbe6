// Uniforms and tables for a shader that runs on the CPU.
import type { Region } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { Instance, Texture } from '../../glsl/compiler/instance.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import type { UniformSlot } from '../../glsl/types/slots.ts';
import type { Uniforms } from './device.ts';
import { fit } from './uniforms.ts';

const textures = new WeakMap<Table, Texture>();

function textureOf(value: Uniforms[string] | undefined): Texture | undefined {
  if (!isTable(value)) return undefined;
  const { width, height, data, smooth } = value;
  const texture = textures.get(value) ?? {
    width,
    height,
    data,
    isLinear: !!smooth,
    isClamped: smooth === 'clamp',
  };
  textures.set(value, texture);
  return texture;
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
  instance.setTextures(({ name }) => textureOf(values[name]));
}
