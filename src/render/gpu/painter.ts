import { buildProgram, explainCompileLog, WRAPPER } from '../../shader/program.ts';
import type { Twins } from '../../sketch/twins.ts';
import type { Painter, Scene } from '../painter.ts';
import { partOf, paste, type Region, tilesOf, valuesFor } from '../region.ts';
import { CompileError, type Device, GPU_TILE, type GpuTiming, type Pass, type Uniforms } from './device.ts';

/** The `gpu` backend: a sketch's shader, in tiles on a device. */
export class GpuPainter implements Painter {
  readonly #device: Device;
  readonly #scene: Scene;

  constructor(device: Device, scene: Scene) {
    this.#device = device;
    this.#scene = scene;
  }

  paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.withPass(async (pass) => {
      const tiles = tilesOf(region, GPU_TILE, GPU_TILE);
      if (tiles.length === 1) return this.#device.paint(pass, region, signal);
      const values = valuesFor(region);
      for (const tile of tiles)
        paste(values, region.width, tile, await this.#device.paint(pass, partOf(region, tile), signal));
      return values;
    });
  }

  time(signal?: AbortSignal): Promise<GpuTiming> {
    const { width, height } = this.#scene.state;
    return this.withPass((pass) => this.#device.time(pass, { width, height }, signal));
  }

  /** Gives `use` the scene's pass, and points a compile error at the shader's own file and line. */
  async withPass<T>(use: (pass: Pass) => Promise<T>): Promise<T> {
    const { twins, state } = this.#scene;
    try {
      return await use({
        program: programOf(twins, state.stage !== undefined),
        uniforms: uniformsOf(this.#scene),
      });
    } catch (error) {
      throw error instanceof CompileError ? explainCompileLog(error.message, twins.shader) : error;
    }
  }
}

const programs = new WeakMap<Twins, { picture?: string; stages?: string }>();

function programOf(twins: Twins, showStages: boolean): string {
  const built = programs.get(twins) ?? {};
  programs.set(twins, built);
  const kind = showStages ? 'stages' : 'picture';
  built[kind] ??= buildProgram(twins.shader, Object.keys(twins.info.stages), showStages);
  return built[kind];
}

function uniformsOf({ twins: { info }, state, inputs }: Scene): Uniforms {
  const { width, height, ...named } = inputs;
  const uniforms: Uniforms = { u_resolution: [width, height] };
  for (const [name, value] of Object.entries(named)) {
    const param = info.params[name];
    if (typeof value !== 'string') uniforms[`u_${name}`] = value;
    else if (param?.type === 'choice') uniforms[`u_${name}`] = param.options.indexOf(value);
  }
  if (state.stage !== undefined) {
    uniforms[WRAPPER.stage] = Object.keys(info.stages).indexOf(state.stage);
    uniforms[WRAPPER.range] = info.stages[state.stage].range;
  }
  return uniforms;
}
