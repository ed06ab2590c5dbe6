import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { checkSketchFile } from '../../../core/check-info.ts';
import { premultiplied, recoloured } from '../../../core/colours.ts';
import type { Painter } from '../../../core/painter.ts';
import { bareStages } from '../../../core/sketch/bare.ts';
import { formatSize } from '../../../core/state/state.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import { isPictureFile, readPicture, valuesIn } from '../../../sides/picture/read.ts';
import { ReferenceProgram } from '../../../sides/program/program.ts';
import { shownPath } from '../files/paths.ts';
import { requireFile } from '../files/read.ts';
import type { Session } from '../session.ts';
import { bundleReference } from './bundle.ts';
import { functionPainter, type Pixel } from './reference-function.ts';
import { type LoadedTwins, loadModule } from './twins.ts';

/** What says which picture is right: a module or a picture file, a program, a function, or the shader itself. */
export type Reference = { file: string } | { command: string } | { pixel: Pixel } | { self: true };

const MODULE_FILE = /\.[cm]?[jt]sx?$/i;

/** Puts a reference in the place of the CPU side. A sketch keeps its parameters and its `prepare`. */
export async function withReference(
  session: Session,
  own: LoadedTwins,
  reference: Reference,
  folder: string,
): Promise<LoadedTwins> {
  if ('self' in reference) return { ...own, isSelf: true };
  const twins: LoadedTwins = {
    ...own,
    info: { ...own.info, stages: {} },
    shader: { ...own.shader, hasFreeStages: true },
    sweep: undefined,
  };
  const file = 'file' in reference ? requireFile(resolve(folder, reference.file)) : '';
  if (MODULE_FILE.test(file)) return withModule(session, twins, file, Object.keys(own.info.stages));
  if (own.info.hasGrid)
    throw new Problem('usage', `${own.id} has a step, so its reference must be a .ts or .js module.`);
  if ('pixel' in reference)
    return { ...twins, origin: undefined, reference: (scene) => functionPainter(reference.pixel, scene) };
  if ('command' in reference) {
    const program = new ReferenceProgram(reference.command, resolve(folder));
    return { ...twins, origin: undefined, program, reference: (scene) => program.painter(scene) };
  }
  if (isPictureFile(file)) return withPicture(twins, file);
  const message =
    'A reference is a .ts or .js module, or a PNG or PFM picture. Run any other code with --reference-cmd.';
  throw new Problem('usage', message, { file: shownPath(file) });
}

/** A module that is a whole sketch gives a bare shader its parameters, presets and `prepare`. */
async function withModule(
  session: Session,
  twins: LoadedTwins,
  file: string,
  stages: string[],
): Promise<LoadedTwins> {
  const sketch = twins.origin?.entry;
  let bundle = await bundleReference(file, sketch, {});
  // A bare shader's stages count only where the reference marks them too.
  const marked = sketch ? [] : [...bundle.code.matchAll(/\bstage\("([^"]*)"/g)].map(([, name]) => name);
  if (marked.length > 0) bundle = await bundleReference(file, sketch, bareStages(marked));
  const { declared, ...module } = await loadModule(bundle, session.pool, 'reference');
  const isSketch = !sketch && 'title' in (declared as object);
  const whole = isSketch
    ? checkSketchFile(declared, shownPath(file))
    : { ...twins.info, stages: bareStages(marked) };
  if (isSketch && whole.hasGrid) {
    const message = 'This sketch has a step, so it cannot be the reference of a shader by itself.';
    throw new Problem('usage', message, { file: shownPath(file) });
  }
  const shared = Object.entries(whole.stages).filter(([name]) => stages.includes(name));
  const info = { ...whole, stages: Object.fromEntries(shared) };
  // As an exported shader does, which is right for one state alone.
  const holdsConstants =
    isSketch &&
    (whole.prepares || Object.keys(whole.params).length > 0) &&
    translate(twins.shader).uniforms.every(({ role }) => role);
  return {
    ...twins,
    ...module,
    info,
    sweep: holdsConstants ? 0 : undefined,
    reference: undefined,
    dependencies: [...twins.dependencies, ...bundle.files],
  };
}

async function withPicture(twins: LoadedTwins, file: string): Promise<LoadedTwins> {
  const picture = await readPicture(file);
  const { format, width, height, white } = picture;
  const place = { file: shownPath(file) };
  if (format === 'JPEG')
    throw new Problem('usage', 'A JPEG has lost too much to be a reference. Use PNG or PFM.', place);
  return {
    ...twins,
    info: { ...twins.info, start: { ...twins.info.start, width, height } },
    dependencies: [...twins.dependencies, file],
    picture: { step: white ? 1 / white : 0 },
    reference({ state }) {
      if (state.width !== width || state.height !== height)
        throw new Problem(
          'usage',
          `The picture is ${formatSize(picture)}, but the size asked for is ${formatSize(state)}.`,
          place,
        );
      const painter: Painter = { paint: async (region) => valuesIn(picture, region) };
      // As the shader's host held the colours: dividing by a small alpha would magnify their rounding.
      return white && twins.premultiplies ? recoloured(painter, premultiplied) : painter;
    },
  };
}
