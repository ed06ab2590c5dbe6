import { stripVTControlCharacters } from 'node:util';
import { type RolldownError, rolldown } from 'rolldown';
import { messageOf, Problem } from '../problem.ts';
import { ownPath, shownPath } from './paths.ts';

export interface Bundle {
  code: string;
  /** Every file that went into it. */
  files: string[];
}

const ENTRY = '\0entry';

/** Makes one module, for a browser's worker or Node's, of a sketch, what it imports, and the loops around it. */
export async function bundleSketch(file: string): Promise<Bundle> {
  const entry = [
    `import sketch from ${JSON.stringify(file)};`,
    `import { hostOf } from ${JSON.stringify(ownPath('src/render/cpu/host.ts'))};`,
    'export default hostOf(sketch);',
  ].join('\n');

  const build = await rolldown({
    input: ENTRY,
    platform: 'neutral',
    tsconfig: false,
    resolve: { alias: { diptych: ownPath('src/index.ts') }, mainFields: ['module', 'main'] },
    external: /^node:/,
    experimental: { attachDebugInfo: 'none' },
    plugins: [
      {
        name: 'diptych:entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? entry : null),
      },
    ],
    onLog(_, log) {
      if (log.code === 'UNRESOLVED_IMPORT')
        throw Object.assign(new Error(`Cannot find the import "${log.exporter}".`), { id: log.id });
    },
  });
  try {
    const [chunk] = (await build.generate({ codeSplitting: false, comments: false })).output;
    return { code: chunk.code, files: chunk.moduleIds.filter((id) => !id.startsWith('\0')) };
  } catch (error) {
    throw explainBuildError(error, file);
  } finally {
    await build.close();
  }
}

function explainBuildError(error: unknown, file: string): Problem {
  const first = (error as { errors?: RolldownError[] }).errors?.[0] ?? (error as RolldownError);
  if (first.code === 'MISSING_EXPORT' && messageOf(first.message).includes('"default"')) {
    return new Problem('compile', 'The file has no default export.', { file: shownPath(file) });
  }
  const [headline] = stripVTControlCharacters(first.message).split('\n');
  const where = first.loc?.file ?? first.id ?? file;
  return new Problem('compile', headline.replace(/^\[\w+\] (Error: )?/, ''), {
    file: shownPath(where),
    line: first.loc?.line,
  });
}
