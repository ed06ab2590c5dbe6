import type { Finding } from '../problem.ts';
import { numberOf } from '../render/debug/trace.ts';
import { STAND_IN, UNDEFINED, type UndefinedSite } from '../render/probes/undefined-kinds.ts';
import { type Region, tilesOf } from '../render/region.ts';
import type { SimdDevice, SimdPass } from '../render/simd/device.ts';
import { writtenNames } from '../shader/names.ts';
import { placeInProgram } from '../shader/program.ts';
import type { ShaderSource } from '../shader/source.ts';
import { translate } from '../shader/translate.ts';
import { culprits, pixelsAt, switchedOn, thinned, visibleChanges } from './trials.ts';

/** What GPUs are seen to make of an undefined float. */
const STAND_INS = [Number.NaN, 0, 1];
const TILE = 512;
/** Of a tile's changed pixels, so many are painted again to find which line changed them. */
const WITNESSES = 1024;

/** Undefined behaviour that happens in some pixel of the region, and whose result that pixel shows. */
export async function findUndefined(
  device: SimdDevice,
  plain: SimdPass,
  source: ShaderSource,
  region: Region,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const pass: SimdPass = {
    ...plain,
    variant: { kind: 'undefined', outputs: translate(source).colour.match(/\w+/g) ?? [] },
  };
  const sites = (await device.build(pass)).sites as UndefinedSite[];
  const unwritten = [...sites.keys()].filter((site) => sites[site].kind === 'unwritten');
  const found = new Map<number, Finding>();

  for (const part of tilesOf(region, TILE, TILE)) {
    const tile = { ...part, x: part.x + region.x, y: part.y + region.y };
    const reached = new Set(unwritten);
    const colours = await device.paint({ ...pass, reached }, tile, signal);
    for (const standIn of STAND_INS) {
      const open = [...reached].filter((site) => !found.has(site));
      // Notes apart, so that one which changes every pixel cannot crowd a rare fault out of the witnesses.
      for (const suspects of [true, false].map((isNote) =>
        open.filter((site) => (sites[site].kind === 'smoothstep') === isNote),
      )) {
        if (suspects.length === 0) continue;
        const trial = (chosen: readonly number[]) => switchedOn(pass, chosen, { [STAND_IN]: standIn });
        const centres = thinned(
          visibleChanges(colours, await device.paint(trial(suspects), tile, signal)),
          WITNESSES,
        ).map((pixel) => [
          tile.x + (pixel % tile.width) + 0.5,
          tile.y + Math.floor(pixel / tile.width) + 0.5,
        ]);
        const witnesses = await pixelsAt(device, pass, centres, signal);
        const changedBy = async (chosen: readonly number[]) =>
          visibleChanges(witnesses.colours, await device.sample(trial(chosen), witnesses.points, signal));
        for (const { site, changed } of await culprits(suspects, changedBy, 1)) {
          const [x, y] = centres[changed[changed.length >> 1]].map(Math.floor);
          const bits =
            (await device.watch(pass, x, y, signal)).find((entry) => entry.site === site)?.bits ?? [];
          found.set(site, describe(sites[site], bits, x, y, source));
        }
      }
    }
  }
  return [...found.values()];
}

function describe(
  { kind, name, line, scalar }: UndefinedSite,
  bits: number[],
  x: number,
  y: number,
  source: ShaderSource,
): Finding {
  const operands = bits.map((each) => Number(numberOf(each, scalar)));
  const texts = operands.map((value) => String(scalar === 'float' ? Number(value.toPrecision(6)) : value));
  const place = placeInProgram(source, line);
  return {
    kind: kind === 'smoothstep' ? 'note' : 'undefined',
    message: `At pixel ${x}, ${y}: ${UNDEFINED[kind](texts, writtenNames(name))}`,
    file: place.file,
    line: place.line,
    pixel: [x, y],
    operands,
  };
}
