// A project's scripts run as a page's do, in one global scope, and their errors are told by file and line.
import { messageOf, Problem, Untrusted } from '../../../common/problem.ts';
import type { Project } from '../project/code.ts';
import { adviceOn } from './habits.ts';
import { shaderFaultIn } from './shaders.ts';

declare function importScripts(url: string): void;

interface Place {
  file: string;
  line?: number;
}

export class Scripts {
  readonly #project: Project;
  /** By their addresses. */
  readonly #files: Map<string, string>;
  #running?: string;

  constructor(project: Project) {
    this.#project = project;
    const addressOf = (code: string) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    this.#files = new Map(project.scripts.map(({ file, code }) => [addressOf(code), file]));
    // The usual ten calls may all be p5's.
    Error.stackTraceLimit = 100;
  }

  run(): void {
    for (const [address, file] of this.#files) {
      this.#running = file;
      importScripts(address);
    }
    this.#running = undefined;
  }

  locate(error: unknown): Error {
    if (error instanceof Untrusted) return error;
    const { prefix, main, libraries } = this.#project;
    const message = messageOf(error).replace(/^Failed to execute 'importScripts' on '\w+': /, '');
    const thrownAt = this.#innermostPlace(error);
    const problem = (kind: string, reason: string, place = thrownAt ?? { file: this.#running ?? main }) =>
      new Problem(kind, reason, { ...place, file: prefix + place.file });
    if (error instanceof Problem) return problem(error.finding.kind, error.reason);

    const shader = shaderFaultIn(message, this.#project);
    if (shader) return problem('compile', shader.message, shader.place);
    const advice = adviceOn(message, libraries);
    if (advice) return problem('unsupported', advice);
    // Two that declare one name clash before any line of the second has run.
    const clash = /redefine|declared|redeclar|duplicate/.test(message) && this.#declarationIn(message);
    if (!clash) return problem('reference', message);
    const isP5s = message.includes('redefine');
    return problem(
      'sketch',
      isP5s ? `p5 2 has its own ${clash.name}. Give this one another name.` : message,
      clash.place,
    );
  }

  #innermostPlace(error: unknown): Place | undefined {
    const calls = [...String((error as Error | undefined)?.stack).matchAll(/(blob:[^\s()]+?):(\d+):\d+/g)];
    const [, address, line] = calls.find(([, each]) => this.#files.has(each)) ?? [];
    return address ? { file: this.#files.get(address) as string, line: Number(line) } : undefined;
  }

  /** The last of a name that a message quotes, or ends with. */
  #declarationIn(message: string): { name: string; place: Place } | undefined {
    const [, quoted, last] = /['"](\S+)['"]|(\S+)$/.exec(message) ?? [];
    const name = quoted ?? last;
    const script = this.#project.scripts.findLast(({ declares }) => Object.hasOwn(declares, name));
    return script && { name, place: { file: script.file, line: script.declares[name] } };
  }
}
