// In the drafts' store, a p5 project has a name in the place of each large file. These are the ones that this tab knows.
import type { Draft } from '../../src/tools/drafts/draft.ts';

const PROJECTS = ['cpuProject', 'gpuProject'] as const;
const names = new Map<string, string>();
const contents = new Map<string, string>();

export function learnName(name: string, content: string): void {
  names.set(content, name);
  contents.set(name, content);
}

/** Each is a file in base64, or a name. */
export const binariesIn = ({ code }: Draft): string[] =>
  PROJECTS.flatMap((field) => Object.values(code[field]?.binaries ?? {}));

function swapped(draft: Draft, known: Map<string, string>): Draft {
  const code = { ...draft.code };
  for (const field of PROJECTS) {
    const project = code[field];
    const entries = Object.entries(project?.binaries ?? {}).map(([path, each]) => [
      path,
      known.get(each) ?? each,
    ]);
    if (project) code[field] = { ...project, binaries: Object.fromEntries(entries) };
  }
  return { ...draft, code };
}

export const withNames = (draft: Draft): Draft => swapped(draft, names);
export const withContents = (draft: Draft): Draft => swapped(draft, contents);
