// Records what release 0.1.0 (commit 8f4bd88) paints and stores, with that release's own code:
//   node tests/release/record.js FOLDER   where FOLDER is a checkout of it, after `npm ci`
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { encode } from 'fast-png';
import { createServer } from 'vite';
import { BACKENDS, pointsIn, SIDE } from './samples.js';

const root = resolve(process.argv[2]);
const read = (file) => readFileSync(join(root, file), 'utf8');
const vite = await createServer({
  root,
  configFile: false,
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true },
});
const from = (file) => vite.ssrLoadModule(join(root, file));
const save = (name, content) => writeFileSync(new URL(`fixtures/${name}`, import.meta.url), content);

const { Session } = await from('src/node/session.ts');
const { applyChoices, allChoices } = await from('src/sketch/choices.ts');
const { formatLink, parseLink } = await from('src/sketch/link.ts');
const { randomState, seededDraw } = await from('src/sketch/random-state.ts');
const { toBytes, wholeOf } = await from('src/render/region.ts');
const { recipeChunk } = await from('src/export/png/recipe.ts');
const { packDraft } = await from('src/draft/link.ts');
const { formatFile } = await from('src/draft/file.ts');
const { STARTERS } = await from('src/draft/starters.ts');
const { VIEW_PARAMS } = await from('gallery/sketch/model/view.ts');

const VIEW = { view: 'wipe', wipe: 0.25, zoom: 2, centre: [0.3, 0.6], pixel: [3, 4], panel: 'twins' };
const session = new Session();

/** The chunk goes before the last, which is IEND and has twelve bytes. */
function pngOf(width, data, recipe) {
  const png = encode({ width, height: data.length / 4 / width, data }, { zlib: { level: 9 } });
  return Buffer.concat([png.subarray(0, -12), recipeChunk(recipe), png.subarray(-12)]);
}

/** The defaults, each preset, and a random state with each stage. The picture holds the recipe of the last. */
async function recordSketch(id) {
  const twins = await session.load(join(root, `sketches/${id}.ts`));
  const { info } = twins;
  const random = randomState(info, seededDraw(1));
  const entries = [
    ...[undefined, ...Object.keys(info.presets)].map((preset) => ({
      preset,
      state: applyChoices(info, { preset }),
      view: {},
    })),
    ...[undefined, ...Object.keys(info.stages)].map((stage) => ({ state: { ...random, stage }, view: VIEW })),
  ];
  const squares = [];
  for (const { state } of entries) {
    const scene = await session.scene(twins, state);
    for (const backend of BACKENDS) {
      const values = await session[backend](scene).sample(pointsIn(state));
      squares.push(Buffer.from(toBytes(values, { width: SIDE, height: SIDE })));
    }
  }
  const choices = allChoices(entries.at(-1).state);
  save(`sketches/${id}.png`, pngOf(SIDE, Buffer.concat(squares), { id, choices }));
  return entries.map(({ preset, ...link }) => ({ preset, query: formatLink(info, VIEW_PARAMS, link) }));
}

const forkOf = (id, title, query, hasStep) => ({
  title,
  code: {
    cpu: read(`sketches/${id}.ts`),
    shader: read(`shaders/${id}.frag`),
    step: hasStep ? read(`shaders/${id}.step.frag`) : undefined,
  },
  query: `v=1&size=24x16&${query}`,
});

const DRAFTS = {
  wood: forkOf('wood', 'Wood', 'seed=7&u.rings=9&u.dark=%23102030'),
  automaton: forkOf('maze-automaton', 'Automaton', 'u.steps=5&u.rule=B36%2FS23', true),
  starters: {
    title: 'My sketch',
    code: { cpu: STARTERS.cpu, shader: STARTERS.shader },
    query: 'v=1&size=24x16&u.blue=0.2',
  },
  shadertoy: {
    title: 'Été 🌲',
    code: {
      cpu: '// Not ported yet.\n',
      shader: 'void mainImage(out vec4 c, in vec2 p) {\n  c = vec4(p / iResolution.xy, iTime, 1);\n}\n',
    },
    query: 'v=1&size=24x16&time=0.4',
    alone: 'gpu',
  },
};

/** The same code in files, where a plain script must say what it exports. */
async function loadDraft({ code, alone }) {
  const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
  const isModule = code.cpu.includes('export default');
  const files = {
    'a.ts': isModule ? code.cpu : `${code.cpu}\nexport default { title, params, pixel };`,
    'a.frag': code.shader,
    'a.step.frag': code.step,
  };
  for (const [name, text] of Object.entries(files)) if (text) writeFileSync(join(folder, name), text);
  return session
    .load(join(folder, alone ? 'a.frag' : 'a.ts'))
    .finally(() => rmSync(folder, { recursive: true }));
}

async function recordDraft(name, draft) {
  const twins = await loadDraft(draft);
  const { state, ignored } = parseLink(twins.info, VIEW_PARAMS, draft.query);
  if (ignored.length > 0) throw new Error(ignored.join('\n'));
  const painter = session[draft.alone ? 'simd' : 'cpu'](await session.scene(twins, state));
  const bytes = toBytes(await painter.paint(wholeOf(state)), state);
  const recipe = { id: name, choices: allChoices(state), code: draft.code };
  save(`drafts/${name}.png`, pngOf(state.width, bytes, recipe));
  return { name, link: `#/link/${packDraft(draft)}` };
}

for (const folder of ['sketches', 'drafts'])
  mkdirSync(new URL(`fixtures/${folder}`, import.meta.url), { recursive: true });
const stored = {
  library: Object.keys(await from('src/index.ts')),
  includes: readdirSync(join(root, 'shaders/lib')),
  sketches: {},
  drafts: [],
};
for (const file of readdirSync(join(root, 'sketches'))) {
  const id = file.replace('.ts', '');
  stored.sketches[id] = await recordSketch(id);
}
for (const [name, draft] of Object.entries(DRAFTS)) stored.drafts.push(await recordDraft(name, draft));
save('stored.json', `${JSON.stringify(stored, null, 2)}\n`);
save('drafts.diptych.json', formatFile(Object.values(DRAFTS)));
await session.close();
await vite.close();
