// A reference in any language, as a program that answers lines of text. docs/reference/references.md has the protocol.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Problem } from '../../common/problem.ts';
import { serial } from '../../common/serial.ts';
import { watchdog } from '../../common/watchdog.ts';
import type { Painter } from '../../core/painter.ts';
import type { Scene } from '../../core/scene.ts';
import type { Side } from '../../core/side.ts';
import { parseNumber } from '../../core/sketch/literals.ts';
import { picturesIn } from '../../core/sketch/params.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { Table } from '../../library/table.ts';
import { TASK_LIMIT_MS } from '../workers/pool.ts';

const BATCH_POINTS = 4096;
/** The command may have to compile the program first. */
const START_LIMIT_MS = 30_000;
const LONGEST_LINE = 2 ** 16;

interface Batch {
  values: Float32Array;
  filled: number;
  resolve(): void;
  reject(error: Error): void;
}

/** One run of the user's program. It starts with the first question, and answers one batch of points at a time. */
export class ProgramSide implements Side {
  readonly #command: string;
  readonly #folder: string;
  #child?: ChildProcess;
  /** How it ended, such as `status 0`. */
  #ending?: Promise<string>;
  #failure?: Problem;
  readonly #inTurn = serial();
  #batch?: Batch;
  #settings = '';
  /** The picture that the program has under each name. */
  readonly #pictures = new Map<string, Table>();
  #stopWatching?: () => void;

  constructor(command: string, folder: string) {
    this.#command = command;
    this.#folder = folder;
  }

  open(scene: Scene): Painter {
    const sample = async (points: Float64Array, signal?: AbortSignal) => {
      const values = new Float32Array(points.length * 2);
      for (let start = 0; start < points.length; start += BATCH_POINTS * 2) {
        signal?.throwIfAborted();
        const end = start + BATCH_POINTS * 2;
        await this.#inTurn(() =>
          this.#ask(scene, points.subarray(start, end), values.subarray(start * 2, end * 2)),
        );
      }
      return values;
    };
    return {
      sample,
      paint({ x, y, width, height, spacing = 1 }, signal) {
        const points = new Float64Array(width * height * 2);
        for (let i = 0; i < width * height; i++) {
          points[2 * i] = x + ((i % width) + 0.5) * spacing;
          points[2 * i + 1] = y + (Math.floor(i / width) + 0.5) * spacing;
        }
        return sample(points, signal);
      },
    };
  }

  /** Ends its input. Its answers stand only if it then writes no more, and ends well. */
  async finish(): Promise<void> {
    // A check that was cut short may have left questions.
    await this.#inTurn(() => {});
    if (!this.#child) return;
    this.#child.stdin?.end();
    this.#stopWatching = watchdog(TASK_LIMIT_MS, () =>
      this.#fail(
        'timeout',
        `did not end within ${TASK_LIMIT_MS / 1000} s of the end of its input, and was stopped.`,
      ),
    );
    const ending = this.#failure ? undefined : await this.#ending;
    if (ending && ending !== 'status 0')
      this.#fail('reference', `answered every point, but then ended with ${ending}.`);
    if (this.#failure) throw this.#failure;
  }

  stop(): void {
    this.#fail('reference', 'was stopped.');
  }

  #ask(scene: Scene, points: Float64Array, values: Float32Array): Promise<void> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#watch(this.#child ? TASK_LIMIT_MS : START_LIMIT_MS);
    this.#child ??= this.#start();
    this.#sendPictures(scene);
    const settings = settingsOf(scene);
    let text = `${settings === this.#settings ? '' : settings}points ${points.length / 2}\n`;
    for (let i = 0; i < points.length; i += 2) text += `${points[i]} ${points[i + 1]}\n`;
    this.#settings = settings;
    this.#child.stdin?.write(text);
    this.#ending?.then((ending) => {
      if (this.#batch) this.#fail('reference', `ended with ${ending} before it had answered every point.`);
    });
    return new Promise((resolve, reject) => {
      this.#batch = { values, filled: 0, resolve, reject };
    });
  }

  /** Each goes once, and row by row: as text, a large one is longer than a string can be. */
  #sendPictures({ pair, state, inputs }: Scene): void {
    const input = this.#child?.stdin;
    for (const name of Object.keys(picturesIn(pair.info.params, state.values))) {
      const picture = inputs[name] as Table;
      if (this.#pictures.get(name) === picture) continue;
      this.#pictures.set(name, picture);
      const { width, height, data } = picture;
      input?.write(`set ${name} ${width} ${height}`);
      for (let at = 0; at < data.length; at += width * 4)
        input?.write(Buffer.from(` ${data.subarray(at, at + width * 4).join(' ')}`));
      input?.write('\n');
    }
  }

  #start(): ChildProcess {
    // A group of its own, so that whatever the shell starts can be ended with it.
    const detached = process.platform !== 'win32';
    const child = spawn(this.#command, {
      shell: true,
      cwd: this.#folder,
      detached,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    process.on('exit', this.#kill);
    // A program that has gone is reported by its status, not by the broken pipe.
    child.stdin?.on('error', () => {});
    child.on('error', (error) => this.#fail('reference', `did not start: ${error.message}`));
    this.#ending = new Promise((resolve) =>
      child.on('close', (status, signal) => resolve(signal ?? `status ${status}`)),
    );

    const input = child.stdout as Readable;
    let unfinished = 0;
    input.on('data', (chunk: Buffer) => {
      unfinished = chunk.includes('\n') ? 0 : unfinished + chunk.length;
      if (unfinished > LONGEST_LINE)
        this.#fail('reference', 'must answer each point with a line of text, and wrote no end of line.');
    });
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => this.#hear(line.trim()));
    return child;
  }

  #hear(line: string): void {
    const batch = this.#batch;
    if (line === '') return;
    const numbers = line.split(/\s+/).map(numberOf);
    const [red, green = red, blue = red, alpha = 1] = numbers;
    if (!batch)
      this.#fail('reference', `wrote more lines than it was given points: "${line.slice(0, 200)}".`);
    else if (numbers.length === 2 || numbers.length > 4 || numbers.includes(undefined)) {
      const advice =
        'Numbers take a decimal point, with spaces between them. Anything else goes to standard error.';
      this.#fail(
        'reference',
        `must answer each point with a line of 1, 3 or 4 numbers, not "${line.slice(0, 200)}". ${advice}`,
      );
    } else {
      batch.values.set([red, green, blue, alpha] as number[], batch.filled);
      batch.filled += 4;
      if (batch.filled < batch.values.length) return;
      this.#stopWatching?.();
      this.#batch = undefined;
      batch.resolve();
    }
  }

  /** A slow program may take as long as it likes over a batch, so long as answers keep coming. */
  #watch(limitMs: number, filled = 0): void {
    this.#stopWatching = watchdog(limitMs, () => {
      const now = this.#batch?.filled ?? 0;
      if (now > filled) return this.#watch(TASK_LIMIT_MS, now);
      const causes = 'Does it have an endless loop, or leave its output unflushed after the last point?';
      this.#fail('timeout', `gave no answer within ${limitMs / 1000} s, and was stopped. ${causes}`);
    });
  }

  #fail(kind: string, what: string): void {
    this.#stopWatching?.();
    if (this.#failure) return;
    this.#failure = new Problem(kind, `The reference program (${this.#command}) ${what}`);
    this.#batch?.reject(this.#failure);
    this.#kill();
  }

  readonly #kill = (): void => {
    process.off('exit', this.#kill);
    const pid = this.#child?.pid;
    if (pid === undefined) return;
    this.#child?.stdout?.destroy();
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
}

function settingsOf({ pair, inputs }: Scene): string {
  const lines = Object.entries(inputs).map(([name, value]) => {
    const param = pair.info.params[name];
    if (param?.type === 'choice') return `set ${name} ${param.options.indexOf(value as string)}\n`;
    if (typeof value === 'string' || isTable(value)) return '';
    return `set ${name} ${typeof value === 'object' ? Array.from(value).join(' ') : Number(value)}\n`;
  });
  return lines.join('');
}

/** Each language has its own words for the numbers that are not finite. */
function numberOf(word: string): number | undefined {
  // From a program, 0,1 is as likely to be two numbers.
  if (word.includes(',')) return undefined;
  const value = parseNumber(word);
  if (!Number.isNaN(value)) return value;
  if (/^[-+]?nan/i.test(word)) return NaN;
  if (/^[-+]?(inf(inity)?|∞)$/i.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
  return undefined;
}
