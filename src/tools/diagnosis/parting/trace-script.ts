import { sideOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { REPORTER, type Rewrite, type ScriptFile } from '../../../core/script.ts';
import { instrument, type Report } from '../../../javascript/instrument.ts';
import { tryToRead } from '../../../javascript/script.ts';
import type { Sample, Traced } from './experiments.ts';

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** What the reference computes at some pixels, and the files that it is made of. Nothing, if it is no script. */
export async function traceScript(
  scene: Scene,
  samples: Sample[],
  signal?: AbortSignal,
): Promise<{ script?: Traced['script']; files?: ScriptFile[] }> {
  const reports: Report[] = [];
  const files: ScriptFile[] = [];
  const instrumented: Rewrite = (given) => {
    files.push(given);
    const script = tryToRead(given.text, given.file);
    return script ? instrument(script, REPORTER, reports) : given.text;
  };
  const logs = await sideOf(scene.pair, 'reference').script?.trace(
    scene,
    instrumented,
    samples.map(({ x, y }) => [Math.floor(x), Math.floor(y)]),
    signal,
  );
  const library = files.filter(({ isLibrary }) => isLibrary).map(({ file }) => file);
  const inputs = Object.values(scene.inputs)
    .flat()
    .filter((value) => typeof value === 'number');
  return { files, script: logs && { ...logs, reports, library, inputs } };
}
