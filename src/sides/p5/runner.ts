import { Problem } from '../../common/problem.ts';
import { serial } from '../../common/serial.ts';
import { summariseRuns, type Timing } from '../../core/timing/measure.ts';
import { Pool } from '../workers/pool.ts';
import { openSandbox, type Sandbox } from '../workers/sandbox.ts';
import type { Drawn, Moves, Project, Reached, RunApi, Setting } from './project/code.ts';
import { svgPicturesOf } from './svg.ts';

/** Runs p5 sketches: in the same page, or in a browser that Node drives. */
export interface P5Runner {
  /** Works for one slice of time. Gives the picture, or else the frame that it has come to. */
  draw(project: Project, setting: Setting, frame: number): Promise<Drawn | number>;
  /** Of the sketch's own `draw`, at this frame and those after it. */
  timeSketch(project: Project, setting: Setting, frame: number, signal?: AbortSignal): Promise<Timing>;
}

interface Run extends Reached {
  project: Project;
  setting: string;
  worker: Pool<RunApi>;
}

/** One for each side of a pair, and one to go back to. */
const KEPT_RUNS = 3;
const TIMED_MS = 500;
const FEWEST_TIMED = 4;
const MOST_TIMED = 60;

/** A run that is steered stays the same run, wherever its controls go. */
const keyOf = (setting: Setting): string => JSON.stringify({ ...setting, moves: setting.moves && true });

/** Runs each sketch with real p5, in a new worker of a sandbox. A later frame goes on from an earlier one's run. */
export class LocalRunner implements P5Runner {
  readonly #script: () => Promise<string>;
  readonly #inTurn = serial();
  #sandbox?: Sandbox;
  /** The newest first. */
  #runs: Run[] = [];
  /** Has loaded p5 already. */
  #spare?: Pool<RunApi>;

  /** `script` gives the text of a worker: dist/browser/p5-worker.js, and then p5 itself. */
  constructor(script: () => Promise<string>) {
    this.#script = script;
  }

  draw(project: Project, setting: Setting, frame: number): Promise<Drawn | number> {
    return this.#inTurn(async () => {
      const key = keyOf(setting);
      const [nearest] = this.#runs
        .filter((run) => run.project === project && run.setting === key && run.frame <= frame)
        .sort((a, b) => b.frame - a.frame);
      const starting = nearest ?? this.#start(project, setting);
      // The next worker loads p5 while this one draws, since a slider that has moved will move again.
      this.warmUp();
      const run = await starting;
      if (!(await this.#advance(run, frame, setting.moves))) return run.frame;
      return this.#call(run, (api) => api.picture());
    });
  }

  /** A sketch that has stopped is started again: a page would never call its `draw` twice. */
  async timeSketch(project: Project, setting: Setting, frame: number, signal?: AbortSignal): Promise<Timing> {
    const times: number[] = [];
    const begun = performance.now();
    const hasTime = () => times.length < MOST_TIMED && performance.now() - begun < TIMED_MS;
    let run: Run | undefined;
    while (times.length < FEWEST_TIMED || hasTime()) {
      signal?.throwIfAborted();
      await this.#inTurn(async () => {
        if (run?.hasStopped) this.#drop(run);
        if (!run || !this.#runs.includes(run)) run = await this.#start(project, setting);
        if (await this.#advance(run, Math.max(frame, run.frame + 1))) times.push(run.ms);
      });
    }
    // The first frames of a run are drawn while JavaScript is still being compiled.
    return summariseRuns(run?.hasStopped ? times : times.slice(times.length >> 1));
  }

  /** Starts a worker ahead of its sketch. */
  warmUp(): Pool<RunApi> {
    this.#sandbox ??= openSandbox(this.#script());
    this.#spare ??= new Pool<RunApi>(this.#sandbox.spawn, 1);
    this.#spare.warmUp();
    return this.#spare;
  }

  /** Ends every run, even one that is stuck in a loop. */
  stop(): void {
    for (const run of this.#runs) this.#drop(run);
  }

  close(): void {
    this.stop();
    this.#spare?.close();
    this.#sandbox?.close();
    this.#spare = this.#sandbox = undefined;
  }

  async #start(project: Project, setting: Setting): Promise<Run> {
    const worker = this.warmUp();
    this.#spare = undefined;
    const run = { project, setting: keyOf(setting), worker, frame: 0, ms: 0, hasStopped: false };
    for (const old of this.#runs.slice(KEPT_RUNS - 1)) this.#drop(old);
    this.#runs = [run, ...this.#runs];
    const svg = await svgPicturesOf(project);
    await this.#call(run, (api) => api.start(project, setting, svg));
    return run;
  }

  /** Gives whether the run now shows that frame. */
  async #advance(run: Run, frame: number, moves?: Moves): Promise<boolean> {
    this.#runs = [run, ...this.#runs.filter((other) => other !== run)];
    Object.assign(run, await this.#call(run, (api) => api.advance(frame, moves)));
    return run.frame === frame || run.hasStopped;
  }

  async #call<T>(run: Run, work: (api: RunApi) => Promise<T>): Promise<T> {
    try {
      return await run.worker.run(({ api }) => work(api));
    } catch (error) {
      this.#drop(run);
      if (!(error instanceof Problem) || error.finding.kind !== 'timeout') throw error;
      const { prefix, main } = run.project;
      const message = error.reason.replace('The CPU side', 'The sketch');
      throw new Problem('timeout', message, { file: prefix + main });
    }
  }

  #drop(run: Run): void {
    this.#runs = this.#runs.filter((other) => other !== run);
    run.worker.close();
  }
}
