import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { readShaders } from '../../../glsl/passes/read.ts';
import { MAX_FILE, parseJson } from '../../../tools/drafts/file.ts';
import { readToy, tabOf, toysIn } from '../../../tools/drafts/shadertoy.ts';
import { findInclude, isFile, readText } from '../files/read.ts';
import { nameOf } from '../files/sketchbook.ts';
import { bareSketch, type LoadedSketch } from './sketch.ts';

/** A Shadertoy's JSON, whose tabs messages call `FILE (Buffer A)`. Missing if the file is no JSON at all. */
export function loadShadertoy(file: string): LoadedSketch | undefined {
  const text = /\.json$/i.test(file) && statSync(file).size <= MAX_FILE ? readText(file) : '';
  if (!/^\s*[[{]/.test(text)) return undefined;
  const { shader, passes, notes } = onlyToyIn(text, file);
  const tab = (name: string, code: string) => ({ file: `${file} (${name})`, text: code });
  const tabs = Object.entries(passes).map(([name, code]) => [name, tab(tabOf(name), code)]);
  const sketch = bareSketch(
    nameOf(file),
    readShaders(tab('Image', shader), Object.fromEntries(tabs), findInclude),
  );
  return {
    ...sketch,
    dependencies: [resolve(file), ...sketch.dependencies.filter(isFile)],
    warnings: notes.map((message) => ({ kind: 'left-out', message, file })),
  };
}

function onlyToyIn(text: string, file: string) {
  try {
    const toys = toysIn(parseJson(text));
    if (toys.length === 1) return readToy(toys[0]);
    const several = `It holds ${toys.length} Shadertoys. Give a file that has one, or drop this on the gallery.`;
    throw new Problem('file', toys.length > 1 ? several : 'This JSON holds neither a Shadertoy nor drafts.');
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.finding.kind, error.reason, { file }) : error;
  }
}
