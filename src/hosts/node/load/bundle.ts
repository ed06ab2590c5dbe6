import { realpathSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, RolldownError } from 'rolldown';
import { messageOf, Problem } from '../../../common/problem.ts';
import { serial } from '../../../common/serial.ts';
import type { Rewrite } from '../../../core/script.ts';
import { eachToken } from '../../../javascript/parse.ts';
import { ownPath, shownPath } from '../files/paths.ts';
import { isFile, readText } from '../files/read.ts';

export interface Bundle {
  code: string;
  /** The user's file that it was made for. */
  entry: string;
  /** Every file that went into it. */
  files: string[];
  /** A source map. */
  map: string;
  /** The same bundle, made of its files as they are rewritten. */
  rewritten(rewrite: Rewrite): Promise<Bundle>;
}

/** The user's files that may be in the editor's plain form. */
type Roles = [file: string, role: 'sketch' | 'reference'][];

const ENTRY = '\0entry';
const IS_ENTRY = new RegExp(`^${ENTRY}$`);

/** A reference may read a file beside itself. The bundler turns `import.meta.url` into a call of this function. */
const OWN_URLS: Plugin = {
  name: 'diptych:own-urls',
  options: (options) => ({ ...options, transform: { define: { 'import.meta.url': '$ownUrl()' } } }),
  transform: {
    filter: { code: 'import.meta' },
    handler: (code, id) => ({
      code: `${code}\nfunction $ownUrl() { return ${JSON.stringify(pathToFileURL(id))}; }`,
      map: null,
    }),
  },
};

/** Loads the texts that are given, and completes a file in the editor's plain form, as the editor does. No line moves. */
async function loader(roles: Roles, given: ReadonlyMap<string, string>): Promise<Plugin | false> {
  const texts = new Map(given);
  for (const [file, role] of roles) {
    const path = realpathSync.native(file);
    const text = given.get(path) ?? readText(file, { fatal: true });
    if (!isFinished(text, role))
      texts.set(path, (await import('./plain-form.ts')).completed(text, file, role));
  }
  return texts.size > 0 && { name: 'diptych:texts', load: (id) => texts.get(id) ?? null };
}

const isOwn = (path: string, folder: string) => path.startsWith(realpathSync.native(ownPath(folder)) + sep);

/** The new texts of the user's scripts and of the library's. The loops around them stay as they are. */
function rewriteAll(files: string[], rewrite: Rewrite): Map<string, string> {
  const scripts = files.filter(
    (path) => /\.[cm]?[jt]s$/i.test(path) && (!isOwn(path, 'src') || isOwn(path, 'src/library')),
  );
  return new Map(
    scripts.map((path) => [
      path,
      rewrite({ file: shownPath(path), text: readText(path), isLibrary: isOwn(path, 'src') }),
    ]),
  );
}

/**
 * A reference is if it exports anything, and a sketch if it imports the library and exports `defineSketch(…)`.
 * The first tokens tell, and the whole reader takes longer to load than a sketch takes to bundle.
 */
function isFinished(text: string, role: 'sketch' | 'reference'): boolean {
  const words: string[] = [];
  for (const token of eachToken(text)) {
    words.push(token.text);
    if (role === 'reference' && token.text === 'export') return true;
    if (token.text === 'defineSketch' && words.slice(-4).includes('default'))
      return words.includes("'diptych'") || words.includes('"diptych"');
  }
  return false;
}

/** The bundler's own reader stumbles over a byte order mark in JSON. */
const JSON_TEXT: Plugin = {
  name: 'diptych:json-text',
  load: { filter: { id: /\.json$/ }, handler: (id) => readText(id, { fatal: true }) },
};

const importOf = (names: string, file: string): string => `import ${names} from ${JSON.stringify(file)};`;

/** The bundler uses every core for one, and a sketchbook's hundreds at once would only fill the memory. */
const inTurn = serial();

/** Makes one module, for a browser's worker or Node's, of a sketch, what it imports, and the loops around it. */
export const bundleSketch = (file: string): Promise<Bundle> =>
  inTurn(() => bundle(file, [importOf('sketch', file)], [[file, 'sketch']]));

/** The same for a reference: a `pixel` function, which may take the place of a sketch's, or for a bare shader a whole sketch. */
export function bundleReference(file: string, sketch: string | undefined, stages: object): Promise<Bundle> {
  const own = `stages: ${JSON.stringify(stages)}, pixel`;
  return bundle(
    file,
    [
      importOf('exported', file),
      'const pixel = exported?.pixel ?? exported;',
      "if (typeof pixel !== 'function') throw new Error('The default export must be a function (x, y, u) => colour.');",
      ...(sketch
        ? [importOf('rest', sketch), `const sketch = { ...rest, ${own} };`]
        : [`const sketch = exported.title === undefined ? { ${own} } : exported;`]),
    ],
    sketch
      ? [
          [sketch, 'sketch'],
          [file, 'reference'],
        ]
      : [[file, 'reference']],
    [OWN_URLS],
  );
}

async function bundle(
  file: string,
  makeSketch: string[],
  roles: Roles,
  plugins: Plugin[] = [],
  texts = new Map<string, string>(),
): Promise<Bundle> {
  const entry = [
    importOf('{ hostOf }', ownPath('src/sides/loop/host.ts')),
    ...makeSketch,
    'export default hostOf(sketch);',
  ].join('\n');
  const [{ rolldown }, load] = await Promise.all([import('rolldown'), loader(roles, texts)]);
  const build = await rolldown({
    input: ENTRY,
    platform: 'neutral',
    tsconfig: false,
    resolve: { alias: { diptych: ownPath('src/index.ts') }, mainFields: ['module', 'main'] },
    external: [/^node:/, ...builtinModules],
    // Or every sketch would carry the tables of the modules that it does not use.
    treeshake: { moduleSideEffects: (id) => !isOwn(id, 'src') },
    moduleTypes: { '.TS': 'ts' },
    experimental: { attachDebugInfo: 'none' },
    plugins: [
      {
        name: 'diptych:entry',
        // Without filters the bundler's threads would wait for this one at each of the library's files.
        resolveId: { filter: { id: IS_ENTRY }, handler: (id) => id },
        load: { filter: { id: IS_ENTRY }, handler: () => entry },
      },
      JSON_TEXT,
      load,
      ...plugins,
    ],
    onLog(_, log) {
      if (log.code === 'UNRESOLVED_IMPORT')
        throw Object.assign(new Error(`Cannot find the import "${log.exporter}".`), { id: log.id });
    },
  });
  try {
    const [chunk] = (
      await build.generate({
        codeSplitting: false,
        comments: false,
        dir: '.',
        sourcemap: 'hidden',
        sourcemapExcludeSources: true,
      })
    ).output;
    const files = chunk.moduleIds.filter((id) => !id.startsWith('\0'));
    const rewritten = (rewrite: Rewrite) =>
      bundle(file, makeSketch, roles, plugins, rewriteAll(files, rewrite));
    return { code: chunk.code, entry: file, files, map: String(chunk.map), rewritten };
  } catch (error) {
    throw explainBuildError(error, file);
  } finally {
    await build.close();
  }
}

function explainBuildError(error: unknown, file: string): Problem {
  const first = (error as { errors?: RolldownError[] }).errors?.[0] ?? (error as RolldownError);
  if (first instanceof Problem) return first;
  if (first.code === 'MISSING_EXPORT' && messageOf(first.message).includes('"default"')) {
    return new Problem('compile', 'The file has no default export.', { file: shownPath(file) });
  }
  const [headline] = stripVTControlCharacters(first.message).split('\n');
  const where = first.loc?.file ?? first.id ?? file;
  // The bundler does not say that a file is not UTF-8, but reading it does.
  const unread = /Could not load (.+)/.exec(headline)?.[1] ?? where;
  if (isFile(unread)) readText(unread, { fatal: true });
  return new Problem('compile', headline.replace(/^\[\w+\] (Error: )?/, ''), {
    file: shownPath(where),
    line: first.loc?.line,
  });
}
