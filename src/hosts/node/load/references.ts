import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { checkSketchFile } from '../../../core/check-info.ts';
import { type Pair, shaderOf } from '../../../core/pair.ts';
import type { Side } from '../../../core/side.ts';
import { bareStages } from '../../../core/sketch/bare.ts';
import { withShaderBuffers } from '../../../core/sketch/shader-buffers.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import { tokensOf } from '../../../javascript/parse.ts';
import type { Engine } from '../../../sides/engine.ts';
import { functionSide, type Pixel } from '../../../sides/function/side.ts';
import { withP5Info } from '../../../sides/p5/describe.ts';
import { isPictureFile } from '../../../sides/picture/picture.ts';
import { pictureSide } from '../../../sides/picture/side.ts';
import { ProgramSide } from '../../../sides/program/side.ts';
import { isP5, withoutPage } from '../files/p5-project.ts';
import { shownPath } from '../files/paths.ts';
import { readPicture, requireFile } from '../files/read.ts';
import { bundleReference } from './bundle.ts';
import { type LoadedSketch, loadModule, loadP5 } from './sketch.ts';

/** What says which picture is right: a module, a p5 sketch or a picture file, a program, a function, or the shader itself. */
export type Reference = { file: string } | { command: string } | { pixel: Pixel } | { self: true };

const MODULE_FILE = /\.[cm]?[jt]sx?$/i;

/** A sketch or a bare shader, ready to paint. */
export type Target = LoadedSketch & Pair;

export const targetOf = (engine: Engine, sketch: LoadedSketch): Target => ({
  ...sketch,
  ...(sketch.sandbox ?? engine).pair(sketch),
});

/** Puts a reference in the place of the loop. A sketch keeps its parameters and its `prepare`. */
export async function withReference(
  engine: Engine,
  own: LoadedSketch,
  given: Reference,
  folder: string,
): Promise<Target> {
  if ('self' in given) {
    const target = targetOf(engine, own);
    return { ...target, reference: engine.simd(shaderOf(target)) };
  }

  const shader = own.shader && { ...own.shader, source: { ...own.shader.source, hasFreeStages: true } };
  const sketch = { ...own, info: { ...own.info }, shader, p5: undefined, sweep: undefined };
  const file = 'file' in given ? resolve(folder, given.file) : '';
  const needsGrid = new Problem(
    'usage',
    `${own.id} has a step or buffers, so its reference must be a .ts or .js module.`,
  );
  if (file && isP5(file)) {
    if (own.info.buffers?.inLoop) throw needsGrid;
    const { code, dependencies } = await loadP5(withoutPage(file), own.id);
    const withP5 = { ...sketch, p5: code, dependencies: [...own.dependencies, ...dependencies] };
    return targetOf(engine, await engine.describe(withP5));
  }
  if (file && MODULE_FILE.test(requireFile(file)))
    return targetOf(engine, await withModule(engine, sketch, file));

  const reference: Side =
    'pixel' in given
      ? functionSide(given.pixel)
      : 'command' in given
        ? new ProgramSide(given.command, resolve(folder))
        : await withPicture(sketch, file);
  if (own.info.buffers?.inLoop && !reference.buffers) throw needsGrid;
  if (!reference.showsStages) sketch.info.stages = {};
  // An error in any other reference has no line in the sketch.
  return { ...targetOf(engine, sketch), reference, origin: undefined };
}

/** A module that is a whole sketch gives a bare shader its parameters, presets and `prepare`. */
async function withModule(engine: Engine, own: LoadedSketch, file: string): Promise<LoadedSketch> {
  const sketch = own.origin?.entry;
  let bundle = await bundleReference(file, sketch, {});
  // A bare shader's stages count only where the reference marks them too.
  const words = sketch ? [] : tokensOf(bundle.code).map(({ text }) => text);
  const marked = words
    .filter((word, at) => words[at - 2] === 'stage' && words[at - 1] === '(' && word.startsWith('"'))
    .map((word) => word.slice(1, -1));
  if (marked.length > 0) bundle = await bundleReference(file, sketch, bareStages(marked));
  const { declared, ...module } = await loadModule(bundle, engine.pool, 'reference');
  const isSketch = !sketch && 'title' in (declared as object);
  const whole = isSketch
    ? checkSketchFile(declared, shownPath(file))
    : { ...own.info, stages: bareStages(marked) };
  if (own.sandbox && !isSketch && (own.info.prepares || own.info.buffers?.inLoop)) {
    const message = `The loop of ${own.id} has a prepare, a step or buffers, which cannot join a module outside its sandbox. Give a whole sketch as the reference.`;
    throw new Problem('usage', message, { file: shownPath(file) });
  }
  const shared = Object.entries(whole.stages).filter(([name]) => Object.hasOwn(own.info.stages, name));
  const staged = { ...whole, stages: Object.fromEntries(shared) };
  const asDeclared = own.shader ? withShaderBuffers(staged, own.shader) : staged;
  const info = own.gpuP5 ? withP5Info(asDeclared, { code: own.gpuP5, still: own.info.still }) : asDeclared;
  // As an exported shader does, which is right for one state alone.
  const holdsConstants =
    isSketch &&
    (whole.prepares || Object.keys(whole.params).length > 0) &&
    own.shader &&
    translate(own.shader.source).uniforms.every(({ role }) => role);
  return {
    ...own,
    ...module,
    sandbox: undefined,
    info,
    ...(isSketch && own.atStored?.(info)),
    sweep: holdsConstants ? 0 : undefined,
    dependencies: [...own.dependencies, ...bundle.files],
  };
}

/** The picture's size becomes the sketch's. */
async function withPicture(sketch: LoadedSketch, file: string): Promise<Side> {
  if (!isPictureFile(file)) {
    const message =
      'A reference is a .ts or .js module, a p5 sketch, or a PNG or PFM picture. Run any other code with --reference-cmd.';
    throw new Problem('usage', message, { file: shownPath(file) });
  }
  const picture = await readPicture(file);
  sketch.info.start = { ...sketch.info.start, width: picture.width, height: picture.height };
  sketch.dependencies.push(file);
  return pictureSide(picture, shownPath(file));
}
