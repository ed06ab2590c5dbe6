// A draft as the files of a sketchbook.
import { fromBase64 } from '../../common/base64.ts';
import { Problem } from '../../common/problem.ts';
import { describeBareShader } from '../../core/sketch/bare.ts';
import { passFileOf } from '../../core/sketch/info.ts';
import { formatValue } from '../../core/sketch/values.ts';
import { changedChoices } from '../../core/state/choices.ts';
import type { State } from '../../core/state/state.ts';
import type { SketchCode } from '../../sides/engine.ts';
import { PAGE, pageRunning } from '../../sides/p5/read/page.ts';
import { type DraftProject, type EditedCode, passesIn } from './draft.ts';
import { SETTINGS_ENDING } from './settings.ts';
import { isBlank, projectOf } from './twin-files.ts';
import { faithfulParams, uniformParams } from './uniform-params.ts';

type Files = Record<string, string | Uint8Array>;

/** By their paths in a sketchbook. `sketch` is what the code makes, and `pictures`, in base64, are those that the state names. */
export function sketchbookFiles(
  code: EditedCode,
  sketch: SketchCode,
  state: State,
  pictures: Record<string, string> = {},
): Files {
  const { id } = sketch;
  const [cpu, gpu] = [projectOf(code, 'cpu'), projectOf(code, 'gpu')];
  const written = (path: string, text = '') => !isBlank(text) && { [path]: text };
  // A loop that still has its p5 `setup` would be taken for p5 in a .js file.
  const onCpu = cpu ? projectFiles(`sketches/${id}`, cpu) : written(`sketches/${id}.ts`, code.cpu);
  const onGpu = gpu
    ? projectFiles(`${onCpu ? 'shaders' : 'sketches'}/${id}`, gpu)
    : written(`shaders/${id}.frag`, code.shader);
  if (!onCpu && !onGpu) throw new Problem('export', 'Neither side is written yet.');
  const passes = Object.entries(passesIn(code)).map(([buffer, text]) =>
    written(`shaders/${id}.${passFileOf(buffer)}.frag`, text),
  );
  const settings = settingsOf(sketch, state, !onCpu);
  const files: Files = {
    ...onCpu,
    ...onGpu,
    ...Object.assign({}, ...passes),
    ...(code.vertex !== undefined && { [`shaders/${id}.vert`]: code.vertex }),
    ...(settings && { [`sketches/${id}${SETTINGS_ENDING}`]: settings }),
    ...bytesBelow('sketches', pictures),
  };
  // A stranger may have named them, and not every unzipper takes care.
  const stray = Object.keys(files).find((path) => path.split(/[/\\]/).includes('..'));
  if (stray) throw new Problem('export', `The file ${stray} would lie outside its folder.`);
  return files;
}

const bytesBelow = (folder: string, files: Record<string, string>): Files =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, fromBase64(data)]));

/** One script, or else a folder, which needs a page. */
function projectFiles(path: string, { main, texts, binaries }: DraftProject): Files {
  if (Object.keys({ ...texts, ...binaries }).length === 1 && main !== PAGE)
    return { [`${path}.js`]: texts[main] };
  const named = Object.entries({ [PAGE]: pageRunning([main]), ...texts });
  return {
    ...Object.fromEntries(named.map(([name, text]) => [`${path}/${name}`, text])),
    ...bytesBelow(path, binaries),
  };
}

/** All that the code alone would not give. A stage is a way to look, and is left out. */
function settingsOf({ info, shader }: SketchCode, state: State, isAlone: boolean): string | undefined {
  const bare = isAlone && shader ? describeBareShader('', shader) : undefined;
  // By itself a shader keeps the controls whose values it gives, and starts at any time that it gives.
  const kept = Object.keys(bare && shader ? faithfulParams(shader) : {}).filter(
    (name) => bare?.params[name].default,
  );
  const controls = Object.entries(shader ? uniformParams(shader) : {})
    .filter(([name, param]) => JSON.stringify(param) === JSON.stringify(info.params[name]))
    .filter(([name]) => !kept.includes(name))
    .map(([name]) => [name, formatValue(state.values[name])]);
  const { set: changed, ...rest } = changedChoices(
    { ...info, start: { ...info.start, ...bare?.start } },
    { ...state, stage: undefined },
  );
  const set = { ...Object.fromEntries(controls), ...changed };
  const all = { ...rest, ...(Object.keys(set).length > 0 && { set }) };
  return Object.keys(all).length > 0 ? `${JSON.stringify(all, null, 2)}\n` : undefined;
}
