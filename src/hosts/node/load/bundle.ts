import { realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, RolldownError, RolldownPluginOption } from 'rolldown';
import { messageOf, Problem } from '../../../common/problem.ts';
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
}

const ENTRY = '\0entry';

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

/** Completes a file in the editor's plain form, as the editor does. No line moves. */
async function plainForm(file: string, role: 'sketch' | 'reference'): Promise<Plugin | undefined> {
  const text = readText(file, { fatal: true });
  if (isFinished(text, role)) return undefined;
  const [path, code] = [
    realpathSync.native(file),
    (await import('./plain-form.ts')).completed(text, file, role),
  ];
  return { name: 'diptych:plain-form', load: (id) => (id === path ? code : null) };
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

/** Makes one module, for a browser's worker or Node's, of a sketch, what it imports, and the loops around it. */
export const bundleSketch = (file: string): Promise<Bundle> =>
  bundle(file, [importOf('sketch', file)], [plainForm(file, 'sketch')]);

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
    [sketch ? plainForm(sketch, 'sketch') : undefined, plainForm(file, 'reference'), OWN_URLS],
  );
}

async function bundle(file: string, makeSketch: string[], plugins: RolldownPluginOption[]): Promise<Bundle> {
  const entry = [
    importOf('{ hostOf }', ownPath('src/sides/loop/host.ts')),
    ...makeSketch,
    'export default hostOf(sketch);',
  ].join('\n');
  const [{ rolldown }, ...given] = await Promise.all([import('rolldown'), ...plugins]);
  const build = await rolldown({
    input: ENTRY,
    platform: 'neutral',
    tsconfig: false,
    resolve: { alias: { diptych: ownPath('src/index.ts') }, mainFields: ['module', 'main'] },
    external: (id) => isBuiltin(id),
    moduleTypes: { '.TS': 'ts' },
    experimental: { attachDebugInfo: 'none' },
    plugins: [
      {
        name: 'diptych:entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? entry : null),
      },
      JSON_TEXT,
      ...given,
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
    return { code: chunk.code, entry: file, files, map: String(chunk.map) };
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
