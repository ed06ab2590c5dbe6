// A project's scripts run as a page's do, in one global scope, and their errors are told by file and line.
import { messageOf, Problem, Untrusted } from '../../../common/problem.ts';
import type { Project } from '../code.ts';
import { adviceOn } from './habits.ts';

declare function importScripts(url: string): void;

export class Scripts {
  readonly #project: Project;
  readonly #files = new Map<string, string>();

  constructor(project: Project) {
    this.#project = project;
  }

  run(): void {
    for (const { file, code } of this.#project.scripts) {
      const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
      this.#files.set(url, file);
      importScripts(url);
    }
  }

  /** At the innermost line of the project that the error came through. */
  locate(error: unknown): Error {
    if (error instanceof Untrusted) return error;
    const { prefix, main, libraries } = this.#project;
    const frames = [...String((error as Error | undefined)?.stack).matchAll(/(blob:[^\s()]+?):(\d+):\d+/g)];
    const [, url, line] = frames.find(([, each]) => this.#files.has(each)) ?? [];
    const file = prefix + (this.#files.get(url) ?? main);
    const place = { file, line: line ? Number(line) : undefined };
    if (error instanceof Problem) return new Problem(error.finding.kind, error.reason, place);
    const advice = adviceOn(error, libraries);
    const message = messageOf(error).replace(/^Failed to execute 'importScripts' on '\w+': /, '');
    return advice
      ? new Problem('unsupported', `${message.replace(/\.$/, '')}. ${advice}`, place)
      : new Problem('reference', message, place);
  }
}
