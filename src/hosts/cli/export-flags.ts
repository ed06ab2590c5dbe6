// The flags that `render` and `export` read in the same way.
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { parseValue } from '../../core/sketch/values.ts';
import { type ExportOptions, NUMBER_OPTIONS, type NumberOption } from '../../tools/export/shared/job.ts';
import type { Ranges } from '../../tools/export/shared/vary.ts';
import { isFile } from '../node/files/read.ts';
import type { Target } from '../node/load/references.ts';

const { samples, dpi, duration, fps, count } = NUMBER_OPTIONS;
const HELP: Record<NumberOption, string> = {
  samples: `samples for each pixel, such as 16 for smooth edges (default: ${samples.default})`,
  dpi: `the pixels an inch that a png is to be printed at (default: ${dpi.default} for a paper size)`,
  duration: `a video's length in seconds (default: ${duration.default})`,
  fps: `a video's frames a second (default: ${fps.default})`,
  stepsPerFrame: 'count on from the chosen steps (default: grow from the start up to them)',
  count: `a sheet's pictures (default: ${count.default}, or each value of a short range)`,
};

export const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export const numberFlag = (name: NumberOption): Option =>
  new Option(`${flagOf(name)} <n>`, HELP[name]).argParser((text) =>
    parseValue(flagOf(name), NUMBER_OPTIONS[name], text),
  );

type Sampling = Pick<ExportOptions, 'samples' | 'backend'>;

/** A picture's recipe stands in for `--samples`. Beside a p5 sketch, only the shader can have taken them. */
export function samplingOf({ samples, reference }: Target, flags: Sampling): Sampling {
  if (flags.samples !== undefined || samples === undefined) return {};
  return { samples, backend: flags.backend ?? (reference?.canvas && 'gpu') };
}

export function addRange(text: string, earlier: Ranges = {}): Ranges {
  const [name, ...range] = text.split('=');
  return { ...earlier, [name.trim()]: range.join('=') };
}

export const shownEndings = (endings: readonly string[]): string =>
  endings.map((ending) => `.${ending}`).join(', ');

/** The ending of `--out`, or undefined if that is a folder. `does` starts the refusal of any other ending. */
export function endingOf(out: string, endings: readonly string[], does: string): string | undefined {
  const ending = extname(out).slice(1).toLowerCase();
  if (/[\\/]$/.test(out)) return undefined;
  if (endings.includes(ending)) return ending;
  // A folder may well be called v1.2.
  if ((existsSync(out) && !isFile(out)) || !/\p{L}/u.test(ending)) return undefined;
  const message = `${does} to a folder or to ${shownEndings(endings)}, not to .${ending}.`;
  throw new Problem('usage', `${message} If that is a folder's name, end it with /.`);
}
