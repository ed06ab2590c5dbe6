import { join } from 'node:path';
import { expect } from 'vitest';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { buildProgram } from '../../src/glsl/passes/program.ts';
import { loadShader } from '../../src/hosts/node/files/read.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';

type Arguments = [x: number, y: number, z: number, w: number];

export interface TwinCase {
  /** The file in shaders/lib, if any. */
  include?: string;
  /** An expression of `vec4 p` whose type is float, vec2, vec3 or vec4. */
  glsl: string;
  /** The same for the CPU. It gets the four numbers of `p`. */
  ts(...p: Arguments): number | readonly number[];
  /** Up to four numbers each, which are rounded to float32. At most 1024 points. */
  points: readonly (readonly number[])[];
  /** At 0, the two must be equal once rounded to float32. */
  tolerance: number;
}

/** Seeded points whose numbers lie within ± each reach. One with a reach of 0 is always 0. */
export function scatter(reaches: readonly number[], count = 256): number[][] {
  const draw = seededDraw(count);
  // Two draws, so that the numbers use all of float32's digits near zero too.
  return Array.from({ length: count }, () =>
    reaches.map((reach) => (2 * (draw() + draw() / 2 ** 24) - 1) * reach),
  );
}

const shaderOf = ({ include, glsl }: TwinCase) => `#version 300 es
${include ? `#include "${include}"` : ''}
uniform sampler2D u_points;
out vec4 fragColor;
vec4 padded(float v) { return vec4(v, 0, 0, 0); }
vec4 padded(vec2 v) { return vec4(v, 0, 0); }
vec4 padded(vec3 v) { return vec4(v, 0); }
vec4 padded(vec4 v) { return v; }
void main() {
  vec4 p = texelFetch(u_points, ivec2(gl_FragCoord.xy), 0);
  fragColor = padded(${glsl});
}`;

/** Gives a check that a library function agrees with its twin on the GPU. Call it once in a test file. */
export function useTwinCheck() {
  const session = useSession();

  return async function expectTwins(twins: TwinCase): Promise<void> {
    const { glsl, ts, points, tolerance } = twins;
    const size = { width: points.length, height: 1 };
    const data = Float32Array.from(points.flatMap(([x, y = 0, z = 0, w = 0]) => [x, y, z, w]));
    const shader = loadShader(join(folderWith({ 'twin.frag': shaderOf(twins) }), 'twin.frag'));
    const pass = { program: buildProgram(shader, [], false), uniforms: { u_points: { ...size, data } } };
    const painted = await session.device.paint(pass, { x: 0, y: 0, ...size });

    const differences = points.flatMap((_, index) => {
      const at = (values: Float32Array) => [...values.subarray(4 * index, 4 * index + 4)] as Arguments;
      const p = at(data);
      const cpu = [ts(...p), 0, 0, 0].flat().slice(0, 4).map(Math.fround);
      const gpu = at(painted);
      return cpu.every((value, i) => Math.abs(value - gpu[i]) <= tolerance) ? [] : [{ p, cpu, gpu }];
    });
    expect(points.length).toBeGreaterThan(0);
    expect(differences.slice(0, 3), `${glsl} differs at ${differences.length} points`).toEqual([]);
  };
}
