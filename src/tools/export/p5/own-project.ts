// A sketch that is p5 already leaves as its own files, with p5 itself, its seed and its shader added.
import { Parser } from 'htmlparser2';
import { fromBase64 } from '../../../common/base64.ts';
import { shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { SAMPLE_PICTURE } from '../../../core/sketch/params.ts';
import { changedChoices } from '../../../core/state/choices.ts';
import { isTable } from '../../../core/state/inputs.ts';
import { defaultState } from '../../../core/state/state.ts';
import { standAlone } from '../../../glsl/source/stand-alone.ts';
import type { Project } from '../../../sides/p5/project/code.ts';
import { ADDED, isP5Itself, PAGE } from '../../../sides/p5/read/page.ts';
import { tableOf } from '../../../sides/picture/inputs.ts';
import { pngTextOf } from '../../../sides/picture/png.ts';
import { samplePicture } from '../../../sides/picture/sample.ts';
import { type ExportJob, type Output, sceneWith } from '../shared/job.ts';
import { lines, tidy } from '../shared/text.ts';
import { followScript } from './follow-script.ts';
import { helpersFor } from './helpers.ts';
import { pageOf, scriptTag } from './page.ts';
import { pictureLoads, picturesScript } from './pictures.ts';
import { shaderScript, VERTEX_SCRIPT } from './shader-script.ts';
import { uniformCalls } from './uniform-calls.ts';

export async function ownProject(job: ExportJob, project: Project): Promise<Output> {
  const { texts, binaries: own, main } = project;
  const { candidate } = job.pair;
  const info = { ...job.pair.info, ...job.pair.info.asWritten };
  const hasSample = Object.values(info.params).some((param) => param.default === SAMPLE_PICTURE);
  const binaries = { ...(hasSample && { [SAMPLE_PICTURE]: pngTextOf(tableOf(samplePicture())) }), ...own };
  const state = { ...defaultState(info), seed: job.state.seed };
  const added = lines(
    seedScript(state.seed),
    project.paramNames.length > 0 && PARAMS_SCRIPT,
    candidate?.shader && !info.buffers && twinScript(await sceneWith(job, state), project),
  );
  const files = {
    // With this the project opens in the gallery as both twins again.
    ...(candidate?.shader && { [main.replace(/\.\w+$/, '.frag')]: standAlone(candidate.shader.source) }),
    ...texts,
    ...Object.fromEntries(Object.entries(binaries).map(([path, data]) => [path, fromBase64(data)])),
    ...(await job.p5Files()),
    // The byte order mark says UTF-8 for a page that does not, and p5 cannot be read as anything else.
    [PAGE]: `\ufeff${withOwnP5(texts[PAGE] ?? pageOf(info.title, [main]))}`,
    [ADDED.habits]: await job.p5Addon(),
    [ADDED.own]: tidy(added),
  };
  const { seed: _, set, ...settings } = changedChoices(info, job.state);
  const lost = Object.entries({ ...settings, ...set }).map(([name]) => name);
  const notes = [
    lost.length > 0 && `The sketch's code is as it was written, so it keeps its own ${lost.join(', ')}.`,
    !!info.buffers && 'The shader is left out, since it paints in several passes.',
    Object.keys(binaries).length > 0 && 'A browser lets it load its files only from a web server.',
  ];
  return { files, notes: notes.filter((note) => note !== false) };
}

/** Puts the p5 that is in the folder, and what is added, ahead of the first script and in place of any other p5. */
function withOwnP5(html: string): string {
  const cuts: [start: number, end: number][] = [];
  let open: { start: number; isP5: boolean } | undefined;
  const parser: Parser = new Parser({
    onopentag(tag, { src = '' }) {
      if (tag === 'script') open = { start: parser.startIndex, isP5: isP5Itself(src.split('?')[0]) };
    },
    onclosetag() {
      if (open) cuts.push([open.start, open.isP5 ? parser.endIndex + 1 : open.start]);
      open = undefined;
    },
  });
  parser.end(html);
  const ours = ['p5.min.js', ...Object.values(ADDED)].map(scriptTag).join('\n    ');
  return cuts.reduceRight(
    (text, [start, end], at) => text.slice(0, start) + (at === 0 ? ours : '') + text.slice(end),
    html,
  );
}

const seedScript = (seed: number): string => `'use strict';

// The same random() and noise() at every start.
p5.registerAddon((p5, fn, hooks) => {
  hooks.presetup = function () {
    this.randomSeed(${seed});
    this.noiseSeed(${seed});
  };
});
`;

const PARAMS_SCRIPT = `// An entry of params that describes a control stands for its value.
p5.registerAddon((p5, fn, hooks) => {
  hooks.presetup = () => {
    for (const [name, entry] of Object.entries(params)) if (entry?.type) params[name] = entry.default ?? entry;
  };
});
`;

function twinScript(scene: Scene, project: Project): string {
  const { source } = shaderOf(scene.pair);
  const { own, library } = shaderScript(source, 'fragment');
  const { time: _, frameCount: __, ...values } = scene.inputs;
  const loads = pictureLoads(scene, 'u', 'gpu.loadImage');
  const instance = lines(
    'function twin(gpu) {',
    '  let pictureShader;',
    '  const u = {',
    ...Object.entries(values).map(
      ([name, value]) => `    ${name}: ${JSON.stringify(isTable(value) ? null : value)},`,
    ),
    '  };',
    '',
    `  gpu.setup = ${loads.length > 0 ? 'async ' : ''}() => {`,
    ...loads.map((load) => `    ${load}`),
    '    gpu.createCanvas(u.width, u.height, gpu.WEBGL, unblendedCanvas());',
    '    gpu.pixelDensity(1);',
    '    gpu.noStroke();',
    '    pictureShader = gpu.createShader(vertexSource, fragmentSource);',
    '    gpu.noLoop();',
    '  };',
    '',
    '  gpu.draw = () => {',
    '    follow(u);',
    '    gpu.shader(pictureShader);',
    ...uniformCalls(scene, source, 'pictureShader').map((call) => `    ${call}`),
    '    gpu.clear();',
    '    gpu.plane(1, 1);',
    '  };',
    '}',
  );
  const parts = [
    library,
    own,
    VERTEX_SCRIPT,
    ...helpersFor(instance),
    instance,
    followScript(scene, project),
  ];
  if (loads.length > 0) parts.push(picturesScript(scene));
  return `// The shader, on a canvas of its own. The braces keep these names from the sketch's.\n{\n${parts.join('\n\n')}\n}`;
}
