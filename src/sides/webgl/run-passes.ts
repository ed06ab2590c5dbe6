import { wholeOf } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import { inPass, type Pass, type Run, startOf, uniformsAt } from '../shader/device.ts';
import { paintInTiles } from '../shader/tiles.ts';
import type { Surface } from './surface.ts';

/** A pass cannot read what it draws on, so each draws on a spare framebuffer, which then takes its buffer's place. */
export async function runPasses(surface: Surface, { passes, draws, from, to, drop }: Run): Promise<number> {
  const { buffers } = surface;
  for (const buffer of drop) buffers.drop(buffer);

  // Without float targets, a buffer goes round by the CPU's memory: read back as bytes, and sent up as floats.
  const draw = async (pass: Pass, { width, height }: Size) => {
    const size = { width, height };
    if (surface.info.readBack === 'float') return surface.drawBuffer(pass, size);
    return { ...size, data: await paintInTiles(wholeOf(size), (tile) => surface.paint(pass, tile)) };
  };

  const start = performance.now();
  const now = startOf({ from, to });
  let drawing = '';
  try {
    for (const [name, own] of draws) {
      drawing = name;
      buffers.set(
        to[name],
        await draw({ ...passes[name], uniforms: uniformsAt(passes[name], own, now) }, to[name]),
      );
      now[name] = to[name];
    }
    await surface.finished();
  } catch (error) {
    for (const buffer of Object.values(to)) buffers.drop(buffer);
    throw inPass(error, drawing);
  }
  return performance.now() - start;
}
