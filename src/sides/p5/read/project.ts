// From a project's files to what a run needs. None of its code is run here.
import { Problem } from '../../../common/problem.ts';
import { checkInfo } from '../../../core/check-info.ts';
import type { Rewrite } from '../../../core/script.ts';
import type { SketchInfo } from '../../../core/sketch/info.ts';
import type { P5Code, Project, ProjectFiles } from '../project/code.ts';
import { lacking } from '../project/names.ts';
import { PAGE, scriptsOf } from './page.ts';
import { isP5Script } from './recognise.ts';
import { readP5Script } from './script.ts';

export interface ReadProject {
  code: P5Code;
  /** As far as the text tells. */
  info: SketchInfo;
  /** The variables and functions that its scripts name. */
  uses: Set<string>;
  usesGpu: boolean;
}

export interface ProjectOptions {
  /** Unless it declares one. */
  title: string;
  /** Stands before a file's name in messages. */
  prefix?: string;
  /** The script to run, where there is no index.html. */
  script?: string;
  /** May refuse what the sketch declares, before any of that is tried. */
  check?(declared: object, file: string): void;
}

export function readProject(
  files: ProjectFiles,
  { title, prefix = '', script, check }: ProjectOptions,
): ReadProject {
  const hasPage = Object.hasOwn(files.texts, PAGE);
  const { own, libraries } = hasPage
    ? scriptsOf(files.texts[PAGE], prefix)
    : { own: script ? [{ file: script }] : [], libraries: [] };
  const binaries = Object.keys(files.binaries);
  const taken = new Set<string>();
  const scripts = own.flatMap(({ file, text = files.texts[file] }: { file: string; text?: string }) => {
    // A page goes on without a script that is not there. This one may lie above the project's folder.
    if (typeof text !== 'string') libraries.push(file);
    return typeof text === 'string'
      ? { file, isMain: isP5Script(text), ...readP5Script(text, prefix + file, taken, binaries) }
      : [];
  });
  const main = scripts.findLast(({ isMain }) => isMain) ?? scripts.at(-1);
  if (!main) {
    const message = `It runs no script of the project's own.${libraries.length > 0 ? ` ${lacking(libraries)}` : ''}`;
    throw new Problem('sketch', message, { file: prefix + PAGE });
  }

  const params = Object.assign({}, ...scripts.map((each) => each.params));
  const declared = {
    title: main.title ?? title,
    summary: main.summary,
    still: true,
    params,
    prepares: false,
  };
  check?.(declared, prefix + main.file);
  const info = checkInfo(declared, prefix + main.file, binaries);
  const uses = new Set(scripts.flatMap((each) => [...each.uses]));
  const usesAny = (...names: string[]) => names.some((name) => uses.has(name));
  const project = {
    ...files,
    scripts: scripts.map(({ file, code, declares }) => ({ file, code, declares })),
    main: main.file,
    paramNames: [...taken],
    libraries,
    prefix,
  };
  return {
    code: { project, params: info.params, setsNoise: usesAny('noiseSeed', 'randomSeed', 'noiseDetail') },
    info,
    uses,
    usesGpu: usesAny(
      'WEBGL',
      'createFilterShader',
      'loadFilterShader',
      'buildFilterShader',
      'baseFilterShader',
    ),
  };
}

/** The same project, with other text in the files of its scripts. */
export function rewrittenProject(
  { texts, binaries, scripts, prefix, main }: Project,
  rewrite: Rewrite,
): Project {
  const rewritten = scripts
    .filter(({ file }) => file !== PAGE)
    .map(({ file }) => [file, rewrite({ file: prefix + file, text: texts[file] })]);
  const files = { texts: { ...texts, ...Object.fromEntries(rewritten) }, binaries };
  return readProject(files, { title: main, prefix, script: main }).code.project;
}
