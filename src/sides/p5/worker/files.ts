// A sketch loads its project's own files, and nothing else.
import { strToU8 } from 'fflate';
import { fromBase64 } from '../../../common/base64.ts';
import { nearestName, Problem } from '../../../common/problem.ts';
import type { ProjectFiles } from '../project/code.ts';
import { pathOf } from '../project/names.ts';
import { inTurn } from './loading.ts';
import { wrap } from './p5.ts';

/** A worker's own address cannot have a path laid on it. No such host can exist. */
const ROOT = 'https://project.invalid/';
/** p5 tells these from other pictures by their types. */
export const SVG = 'image/svg+xml';
const TYPES: Record<string, string> = { gif: 'image/gif', svg: SVG };

/** A sketch may have a `URL` of its own. */
const Address = URL;
const realFetch = fetch;

let files: ProjectFiles | undefined;
let onRefusal: (problem: Problem) => void;

export function serveFiles(project: ProjectFiles, refuse: (problem: Problem) => void): void {
  [files, onRefusal] = [project, refuse];
}

const holdsItsData = (address: string): boolean => /^(data|blob):/.test(address);

/** Why an address cannot be loaded. */
export function faultIn(address: string): Problem | undefined {
  if (holdsItsData(address) || !files) return undefined;
  const url = new Address(address, ROOT);
  if (!url.href.startsWith(ROOT))
    return new Problem(
      'unsupported',
      `Nothing is fetched, so ${url} cannot be loaded. Put the file in the project.`,
    );
  const [path, paths] = [pathOf(url), Object.keys({ ...files.texts, ...files.binaries })];
  if (paths.includes(path)) return undefined;
  const nearest = nearestName(path, paths);
  const advice = paths.includes('index.html')
    ? nearest && ` Did you mean ${nearest}?`
    : ' Give the folder that has it and an index.html.';
  return new Problem('file', `There is no file ${path} in the project.${advice ?? ''}`);
}

function fileAt(address: string): { bytes: Uint8Array<ArrayBuffer>; type: string } {
  const { texts, binaries } = files as ProjectFiles;
  const path = pathOf(new Address(address, ROOT));
  const bytes = Object.hasOwn(texts, path) ? strToU8(texts[path]) : fromBase64(binaries[path]);
  return { bytes, type: TYPES[path.slice(-3).toLowerCase()] ?? 'application/octet-stream' };
}

/** For an address that has no fault. */
export async function responseFor(address: string): Promise<Response> {
  if (holdsItsData(address)) return realFetch(address);
  const { bytes, type } = fileAt(address);
  return new Response(bytes, { headers: { 'content-type': type } });
}

/** What is on the network ends the run even if the sketch goes on without it, since it would paint otherwise with it. */
export function isServed(address: string): boolean {
  const fault = faultIn(address);
  if (fault?.finding.kind === 'unsupported') onRefusal(fault);
  return !fault;
}

export function standInForFetch(): void {
  const RealRequest = Request;
  Object.assign(self, {
    Request: class extends RealRequest {
      constructor(input: string | Request, options?: RequestInit) {
        super(input instanceof RealRequest ? input : new Address(input, ROOT), options);
      }
    },
    fetch(input: string | Request) {
      // p5 asks for translations of its messages as it loads, and is left waiting.
      if (!files) return new Promise(() => {});
      const address = input instanceof RealRequest ? input.url : String(input);
      const missing = async () => new Response(null, { status: 404 });
      return inTurn(isServed(address) ? responseFor(address) : missing());
    },
    FontFace: class extends FontFace {
      constructor(family: string, source: string | BufferSource, descriptors?: FontFaceDescriptors) {
        const address = typeof source === 'string' && /url\(["']?(.*?)["']?\)/.exec(source)?.[1];
        const isOwn = address && !holdsItsData(address) && isServed(address);
        super(family, isOwn ? fileAt(address).bytes : source, descriptors);
      }
    },
  });

  wrap(
    XMLHttpRequest.prototype,
    'open',
    (own) =>
      function (_method, given, ...rest) {
        const address = String(given);
        const file = !holdsItsData(address) && isServed(address) && fileAt(address);
        const url = file
          ? Address.createObjectURL(new Blob([file.bytes], file))
          : holdsItsData(address)
            ? address
            : 'blob:none';
        return own.call(this, 'GET', url, ...rest);
      },
  );
  wrap(
    XMLHttpRequest.prototype,
    'send',
    (own) =>
      function () {
        const request = this as unknown as XMLHttpRequest;
        own.call(this);
        if (request.readyState !== request.DONE)
          inTurn(new Promise((resolve) => request.addEventListener('loadend', resolve)));
      },
  );
}
