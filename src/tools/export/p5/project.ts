// A sketch as a plain p5.js project, in global mode.

import { Problem } from '../../../common/problem.ts';
import { NEEDS_BOTH, shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { projectOf } from '../../../sides/p5/side.ts';
import { type ExportJob, type Output, sceneWith } from '../shared/job.ts';
import type { ModuleTexts, SketchTexts } from '../shared/supplies.ts';
import { type Files, lines, tidy } from '../shared/text.ts';
import { GRID_NAMES, stepShaderOf, stepsGrid } from './grid-script.ts';
import { HELPERS, helpersFor } from './helpers.ts';
import { sketchModules } from './modules.ts';
import { pageOf } from './page.ts';
import { pictureNamesOf, picturesScript } from './pictures.ts';
import { plainScripts } from './plain-scripts.ts';
import { shaderScript, VERTEX_SCRIPT } from './shader-script.ts';
import { NO_LOOP_LIMIT, SCRIPT_NAMES, sketchScript } from './sketch-script.ts';
import { TAKEN_NAMES } from './taken-names.ts';
import { unwrapSketch } from './unwrap.ts';

const LIBRARY_HEAD = `// The files that the sketch imports, and the functions that sketch.js and shader.js call.
// Where p5 has a name already, the one here starts with "my".
${NO_LOOP_LIMIT}`;

/** Gives index.html, sketch.js, shader.js and library.js. They expect p5.min.js beside them. */
export function exportP5(scene: Scene, { entry, texts }: SketchTexts, library: ModuleTexts): Files {
  const { pair } = scene;
  const { title, prepares } = pair.info;
  const hasGrid = stepsGrid(pair);
  const shaders = [shaderScript(shaderOf(pair).source, 'fragment')];
  if (hasGrid) shaders.push(shaderScript(stepShaderOf(scene), 'step'));

  const members = [...(prepares ? ['prepare'] : []), ...(hasGrid ? ['grid', 'step'] : []), 'pixel'];
  const all = new Map(Object.entries({ ...library, ...texts }));
  all.set(entry, unwrapSketch(texts[entry], entry, members));
  const taken = new Set([
    ...TAKEN_NAMES,
    ...SCRIPT_NAMES,
    ...(hasGrid ? GRID_NAMES : []),
    ...Object.keys(HELPERS),
    ...shaders.flatMap(({ names }) => names),
  ]);
  const modules = sketchModules(entry, (path) => all.get(path));
  const linked = plainScripts(modules, members, taken);

  const script = sketchScript(scene, linked);
  const included = shaders.map((shader) => shader.library);
  const pictures: Files = pictureNamesOf(scene).length > 0 ? { 'pictures.js': picturesScript(scene) } : {};
  return {
    ...pictures,
    'index.html': pageOf(title, [...Object.keys(pictures), 'library.js', 'shader.js', 'sketch.js']),
    'sketch.js': tidy(lines(script, linked.own)),
    'shader.js': tidy([...shaders.map(({ own }) => own), VERTEX_SCRIPT].join('\n\n')),
    'library.js': tidy([LIBRARY_HEAD, linked.library, ...included, ...helpersFor(script)].join('\n\n')),
  };
}

export async function p5Project(job: ExportJob): Promise<Output> {
  const { reference, candidate } = job.pair;
  const own = projectOf(reference ?? candidate);
  if (own) return (await import('./own-project.ts')).ownProject(job, own);
  if (!reference || !candidate) throw new Problem(NEEDS_BOTH.kind, NEEDS_BOTH.message);
  const { sketch, library } = await job.p5Sources();
  return { files: { ...exportP5(await sceneWith(job), sketch, library), ...(await job.p5Files()) } };
}
