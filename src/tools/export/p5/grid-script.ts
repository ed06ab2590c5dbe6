// What sketch.js gains when the sketch steps a grid.

import { Problem } from '../../../common/problem.ts';
import { passSourceOf } from '../../../core/buffers.ts';
import { type Pair, shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { lines } from '../shared/text.ts';
import { uniformCalls } from './uniform-calls.ts';

/** Throws for any other buffers than the grid of a `step`. */
export function stepsGrid({ id, info: { buffers } }: Pair): boolean {
  if (!buffers || (buffers.turns === 'steps' && String(buffers.names) === 'grid')) return !!buffers;
  throw new Problem(
    'export',
    `${id} has named buffers, which a p5 project cannot be made of. Export it as a picture or a video.`,
  );
}

export const stepShaderOf = (scene: Scene) => passSourceOf(scene, shaderOf(scene.pair), 'grid');

const VARIABLES = ['stepShader', 'cpuGrid', 'gpuGrid', 'gpuSpare'];

export const GRID_NAMES = [...VARIABLES, 'generation', 'startGrids', 'stepGrids'];

export const GRID_GLOBALS = lines(...VARIABLES.map((name) => `let ${name};`), 'let generation = -1;');

export const GRID_DRAW = `
  // Each side steps a grid of its own.
  if (generation < 0) startGrids(u);
  while (generation < u.steps) stepGrids(u);
  u.grid = cpuGrid;`;

export function gridFunctions(scene: Scene, names: Record<string, string>): string {
  const own = { u_grid: 'gpuGrid', u_generation: 'generation', u_pass: 'pass' };
  const uniforms = uniformCalls(scene, stepShaderOf(scene), 'stepShader', own);
  return `
function startGrids(u) {
  const plan = ${names.grid}(u);
  cpuGrid = { width: plan.width, height: plan.height, data: new Float32Array(4 * plan.width * plan.height) };
  gpuGrid = floatBuffer(gpu, plan.width, plan.height);
  gpuSpare = floatBuffer(gpu, plan.width, plan.height);
  stepShader = gpu.createShader(vertexSource, stepSource);
}

function stepGrids(u) {
  generation++;
  const next = { ...cpuGrid, data: new Float32Array(cpuGrid.data.length) };
  ${names.step}({ ...u, grid: cpuGrid, generation }, next);
  cpuGrid = next;

  // A shader cannot read what it draws on, so two framebuffers take turns.
  const passes = ${names.grid}(u).passes || 1;
  for (let pass = 0; pass < passes; pass++) {
    gpuSpare.begin();
    gpu.shader(stepShader);
${uniforms.map((call) => `    ${call}\n`).join('')}    gpu.clear();
    gpu.plane(1, 1);
    gpuSpare.end();
    [gpuGrid, gpuSpare] = [gpuSpare, gpuGrid];
  }
}`;
}
