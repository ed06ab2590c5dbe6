// A sketch that is p5 already leaves as its own files, with p5 itself, its seed and its shader added.
import { strToU8 } from 'fflate';
import { Parser } from 'htmlparser2';
import { shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { SAMPLE_PICTURE } from '../../../core/sketch/params.ts';
import { changedChoices } from '../../../core/state/choices.ts';
import { isTable } from '../../../core/state/inputs.ts';
import { defaultState } from '../../../core/state/state.ts';
import type { Project } from '../../../sides/p5/project/code.ts';
import { isP5Itself, PAGE } from '../../../sides/p5/read/page.ts';
import { tableOf } from '../../../sides/picture/inputs.ts';
import { pngTextOf } from '../../../sides/picture/png.ts';
import { samplePicture } from '../../../sides/picture/sample.ts';
import { type ExportJob, type Output, sceneWith } from '../shared/job.ts';
import { lines, tidy } from '../shared/text.ts';
import { helpersFor } from './helpers.ts';
import { pageOf, scriptTag } from './page.ts';
import { pictureLoads, picturesScript } from './pictures.ts';
import { shaderScript, VERTEX_SCRIPT } from './shader-script.ts';
import { uniformCalls } from './uniform-calls.ts';

const ADDED = 'diptych.js';

export async function ownProject(job: ExportJob, { texts, binaries: own, main }: Project): Promise<Output> {
  const { candidate } = job.pair;
  const info = { ...job.pair.info, ...job.pair.info.asWritten };
  const hasSample = Object.values(info.params).some((param) => param.default === SAMPLE_PICTURE);
  const binaries = { ...(hasSample && { [SAMPLE_PICTURE]: pngTextOf(tableOf(samplePicture())) }), ...own };
  const state = { ...defaultState(info), seed: job.state.seed };
  const added = lines(seedScript(state.seed), candidate?.shader && twinScript(await sceneWith(job, state)));
  const files = {
    ...texts,
    ...Object.fromEntries(Object.entries(binaries).map(([path, data]) => [path, strToU8(atob(data), true)])),
    ...(await job.p5Files()),
    // The byte order mark says UTF-8 for a page that does not, and p5 cannot be read as anything else.
    [PAGE]: `\ufeff${withOwnP5(texts[PAGE] ?? pageOf(info.title, [main]))}`,
    [ADDED]: tidy(added),
  };
  const { seed: _, set, ...settings } = changedChoices(info, job.state);
  const lost = Object.entries({ ...settings, ...set }).map(([name]) => name);
  const notes = [
    lost.length > 0 && `The sketch's code is as it was written, so it keeps its own ${lost.join(', ')}.`,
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
  const ours = ['p5.min.js', ADDED].map(scriptTag).join('\n    ');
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

function twinScript(scene: Scene): string {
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
    scene.pair.info.still && '    gpu.noLoop();',
    '  };',
    '',
    '  gpu.draw = () => {',
    '    u.time = gpu.millis() / 1000;',
    '    u.frameCount = gpu.frameCount;',
    '    gpu.shader(pictureShader);',
    ...uniformCalls(scene, source, 'pictureShader').map((call) => `    ${call}`),
    '    gpu.clear();',
    '    gpu.plane(1, 1);',
    '  };',
    '}',
    '',
    "addEventListener('load', () => new p5(twin));",
  );
  const parts = [library, own, VERTEX_SCRIPT, ...helpersFor(instance), instance];
  if (loads.length > 0) parts.push(picturesScript(scene));
  return `// The shader, on a canvas of its own. The braces keep these names from the sketch's.\n{\n${parts.join('\n\n')}\n}`;
}
