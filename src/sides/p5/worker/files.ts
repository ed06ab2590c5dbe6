// A sketch loads its project's own files, and nothing else.
import { Problem } from '../../../common/problem.ts';
import type { ProjectFiles } from '../code.ts';
import { waitFor } from './clock.ts';

/** A worker's own address cannot have a path laid on it. No such host can exist. */
const ROOT = 'https://project.invalid/';

let files: ProjectFiles | undefined;
let onRefusal: (problem: Problem) => void;

export function serveFiles(project: ProjectFiles, refuse: (problem: Problem) => void): void {
  [files, onRefusal] = [project, refuse];
}

const pathOf = (address: string): string =>
  decodeURIComponent(new URL(address, ROOT).pathname.slice(1)).normalize();

/** Why an address cannot be loaded. */
export function faultIn(address: string): Problem | undefined {
  const { href, protocol } = new URL(address, ROOT);
  if (protocol === 'data:' || protocol === 'blob:' || !files) return undefined;
  if (!href.startsWith(ROOT))
    return new Problem(
      'unsupported',
      `Nothing is fetched, so ${href} cannot be loaded. Put the file in the project.`,
    );
  const path = pathOf(address);
  if (Object.hasOwn(files.texts, path) || Object.hasOwn(files.binaries, path)) return undefined;
  return new Problem(
    'file',
    `There is no file ${path} in the project. Give the folder that has it and an index.html.`,
  );
}

export function standInForFetch(): void {
  const [realFetch, RealRequest] = [fetch, Request];

  async function answer(address: string): Promise<Response> {
    // p5 asks for translations of its messages as it loads, and is left waiting.
    if (!files) return new Promise(() => {});
    const fault = faultIn(address);
    if (fault?.finding.kind === 'unsupported') onRefusal(fault);
    if (fault) return new Response(null, { status: 404 });
    if (!new URL(address, ROOT).href.startsWith(ROOT)) return realFetch(address);
    const path = pathOf(address);
    // p5 knows a GIF by this alone. Any other picture is known by its bytes.
    const type = /\.gif$/i.test(path) ? 'image/gif' : 'application/octet-stream';
    return Object.hasOwn(files.texts, path)
      ? new Response(files.texts[path])
      : realFetch(`data:${type};base64,${files.binaries[path]}`);
  }

  Object.assign(self, {
    Request: class extends RealRequest {
      constructor(input: string | Request, options?: RequestInit) {
        super(input instanceof RealRequest ? input : new URL(input, ROOT), options);
      }
    },
    fetch(input: string | Request) {
      const response = answer(input instanceof RealRequest ? input.url : String(input));
      return files ? waitFor(response) : response;
    },
  });
}
