// One run of a sketch: p5 starts it as in a page, and then draws a frame only when it is told to.
import { Problem } from '../../../common/problem.ts';
import { SLICE_MS } from '../../../core/progress.ts';
import { random } from '../../../library/hash.ts';
import { type Drawn, HOOKS, type Moves, type Project, type Reached, type Setting } from '../project/code.ts';
import { checkSize, finishDrawing, hasOutlines, readCanvas } from './canvases.ts';
import { FRAME_MS, finished, hasTimers, realNow, realTimeout, setClock } from './clock.ts';
import { Controls } from './controls.ts';
import { serveFiles } from './files.ts';
import { meetHabits, oldButton } from './habits.ts';
import { adaptLoaders } from './loaders.ts';
import { loaded, pause } from './loading.ts';
import { type Instance, type Method, type P5, type Sketch, wrap } from './p5.ts';
import { announceLoad, fillPage, resizeWindow } from './page.ts';
import { load } from './pictures.ts';
import { Scripts } from './scripts.ts';

/** These would save a file, fill the screen, or describe the canvas in the page. */
const IDLE =
  'save saveCanvas saveFrames saveGif saveJSON saveStrings saveTable saveSVG downloadFile writeFile fullscreen describe describeElement textOutput gridOutput';

export class Run {
  readonly #p5 = Reflect.get(self, 'p5') as unknown as P5;
  readonly #project: Project;
  readonly #setting: Setting;
  readonly #scripts: Scripts;
  readonly #controls: Controls;
  readonly #seeds = { p5NoiseSeed: 0, p5RandomSeed: 0 };
  /** As they are before a run, or the sketch, replaces any. */
  readonly #own = { ...this.#p5.prototype };
  /** Rejects at the first error that nothing in the sketch catches. */
  readonly #failure: Promise<never>;
  #fail!: (error: unknown) => void;
  #instance!: Instance;
  #frame = 0;
  #ms = 0;
  /** A sketch that does not loop is still drawn once, and again when it calls `redraw`. */
  #owesDraw = true;
  #moves?: Moves;
  #hasMissedMove = false;

  constructor(project: Project, setting: Setting) {
    this.#project = project;
    this.#setting = setting;
    this.#scripts = new Scripts(project);
    this.#controls = new Controls(this.#p5, setting.values, project.paramNames);
    this.#failure = new Promise((_, reject) => {
      this.#fail = reject;
    });
    addEventListener('unhandledrejection', ({ reason }) => this.#fail(reason));
    addEventListener('error', (event) => {
      event.preventDefault();
      this.#fail(event.error ?? event.message);
    });
  }

  start(): Promise<void> {
    const { seed, size } = this.#setting;
    let count = 0;
    Math.random = () => random(count++, 0, seed);
    if (size) resizeWindow(size);
    Object.assign(this.#p5.prototype, { displayWidth: innerWidth, displayHeight: innerHeight });
    serveFiles(this.#project, this.#fail);
    fillPage(this.#project.texts['index.html']);
    for (const picture of document.querySelectorAll('img')) load(picture);
    meetHabits(this.#p5);
    adaptLoaders(this.#p5);
    const controls = this.#controls;
    const hooks = { param: controls.param.bind(controls), control: controls.control.bind(controls) };
    // Watching an object's entries slows a loop that reads them.
    const entries: Controls['entries'] = (keys, params) =>
      this.#setting.moves ? controls.entries(keys, params) : params;
    Reflect.set(self, HOOKS, { ...hooks, entries, button: oldButton });
    this.#holdCanvas();
    this.#watchSeeds();
    const ready = this.#takeOver();

    return this.#guarded(async () => {
      this.#scripts.run();
      announceLoad();
      // It may start p5 only once it has its data.
      await loaded();
      const { setup, draw } = self as Sketch;
      if (!this.#instance && !setup && !draw)
        throw new Problem('sketch', 'There is no function setup(), and nothing calls new p5().');
      if (!this.#instance) new this.#p5();
      await ready;
      await loaded();
      this.#placeMouse(this.#setting.mouse);
      this.#restMouse();
      this.#controls.move();
      await loaded();
    });
  }

  advance(frame: number, moves?: Moves): Promise<Reached> {
    return this.#guarded(async () => {
      const begun = realNow();
      if (moves) this.#steer(moves, frame);
      while (this.#frame < frame && (this.#frame === 0 || !this.#hasStopped)) {
        await this.#drawNext();
        if (realNow() - begun > SLICE_MS) break;
      }
      return { frame: this.#frame, ms: this.#ms, hasStopped: this.#hasStopped };
    });
  }

  picture(): Drawn {
    const instance = this.#instance;
    const { width, height, data } = readCanvas(this.#canvas);
    const detail = {
      p5NoiseOctaves: Math.ceil(instance._getNoiseOctaves()),
      p5NoiseFalloff: instance._getNoiseAmpFalloff(),
    };
    return {
      ...{ width, height, bytes: new Uint8Array(data.buffer), hasOutlines },
      hasStopped: this.#hasStopped,
      controls: this.#controls.params,
      hasMissedMove: this.#hasMissedMove,
      noise: { ...this.#seeds, ...detail },
    };
  }

  get #sketch(): Sketch {
    return (this.#instance === this.#p5.instance ? self : this.#instance) as Sketch;
  }

  get #canvas(): HTMLCanvasElement {
    const { canvas } = this.#instance.drawingContext;
    if (!canvas.parentNode)
      throw new Problem('unsupported', 'The sketch has no canvas, so it has no picture.');
    return canvas;
  }

  get #drawsNext(): boolean {
    const isDue = this.#owesDraw || this.#own.isLooping.call(this.#instance);
    return isDue && typeof this.#sketch.draw === 'function';
  }

  get #hasStopped(): boolean {
    return !this.#drawsNext && !hasTimers();
  }

  async #drawNext(): Promise<void> {
    await setClock(this.#frame++ * FRAME_MS);
    if (this.#drawsNext) {
      this.#instance.deltaTime = FRAME_MS;
      this.#instance._frameRate = 60;
      await this.#timed(() => this.#own.redraw.call(this.#instance));
      // As in a page, `redraw` does nothing inside `draw`.
      this.#owesDraw = false;
      if (this.#setting.moves) this.#restMouse();
    }
    await loaded();
  }

  async #timed(work: () => unknown): Promise<void> {
    const begun = realNow();
    await finished(work());
    finishDrawing(this.#canvas);
    this.#ms = realNow() - begun;
  }

  #guarded<T>(work: () => Promise<T>): Promise<T> {
    // A promise's failure is told in a task of its own.
    const working = work().finally(() => pause().then(() => new Promise((resolve) => realTimeout(resolve))));
    return Promise.race([this.#failure, working]).catch((error) =>
      Promise.reject(this.#scripts.locate(error)),
    );
  }

  /** Takes the first instance's loop away from p5. Settles when its `setup` has ended. */
  #takeOver(): Promise<void> {
    const p5 = this.#p5;
    const adopt = (instance: Instance) => {
      if (this.#instance) return;
      this.#instance = instance;
      for (const name of ['randomSeed', 'noiseSeed']) p5.prototype[name].call(instance, this.#setting.seed);
    };
    // p5 calls this hook before the script that made the instance has ended, and `setup` only after.
    p5.registerAddon((_p5, _fn, hooks) => {
      const addPreload = (instance: Instance) => instance === this.#instance && this.#addPreload();
      hooks.presetup = async function () {
        adopt(this);
        await undefined;
        addPreload(this);
      };
    });
    const ask = (instance: Instance) => {
      this.#owesDraw ||= instance === this.#instance;
    };
    p5.prototype.redraw = async function () {
      ask(this);
    };
    // It would draw on a canvas of its own until `setup` ends.
    p5.loadingAnimation = false;
    for (const name of IDLE.split(' ')) p5.prototype[name] = () => {};
    return new Promise((resolve) => {
      const isOurs = (instance: Instance) => instance === this.#instance;
      p5.prototype._draw = function () {
        if (isOurs(this)) resolve();
      };
    });
  }

  /** p5 2 no longer calls `preload`. */
  #addPreload(): void {
    const sketch = this.#sketch;
    const { preload, setup } = sketch;
    sketch.setup = async () => {
      // A sketch may call it again, to start afresh.
      sketch.setup = setup ?? (() => {});
      await finished(preload?.call(sketch));
      await loaded();
      await this.#timed(() => setup?.call(sketch));
    };
  }

  /** The canvas has a density of 1, and the size that was chosen, if one was. */
  #holdCanvas(): void {
    const { size } = this.#setting;
    const isOurs = (instance: Instance) => instance === this.#instance;
    for (const name of ['createCanvas', 'resizeCanvas'])
      wrap(
        this.#p5.prototype,
        name,
        (own) =>
          function (width = 100, height = 100, ...rest) {
            const sides = size && isOurs(this) ? [size.width, size.height] : [width, height];
            if (isOurs(this)) checkSize(sides[0], sides[1]);
            return own.call(this, ...sides, ...rest);
          },
      );
    wrap(
      this.#p5.prototype,
      'pixelDensity',
      (own) =>
        function (density) {
          return own.call(this, typeof density === 'number' && isOurs(this) ? 1 : density);
        },
    );
  }

  #watchSeeds(): void {
    const note = (name: string, instance: Instance, seed: number) =>
      instance === this.#instance && Object.assign(this.#seeds, { [name]: seed >>> 0 });
    for (const [name, uniform] of [
      ['noiseSeed', 'p5NoiseSeed'],
      ['randomSeed', 'p5RandomSeed'],
    ])
      wrap(
        this.#p5.prototype,
        name,
        (own): Method =>
          function (given) {
            const seed = given ?? Math.random() * 2 ** 32;
            note(uniform, this, seed);
            return own.call(this, seed);
          },
      );
  }

  #steer(moves: Moves, frame: number): void {
    if (JSON.stringify(moves) === JSON.stringify(this.#moves)) return;
    this.#moves = moves;
    const wasRead = this.#controls.steer(moves.values);
    this.#placeMouse(moves.mouse);
    const willDraw = this.#frame === 0 || (this.#frame < frame && this.#drawsNext);
    this.#hasMissedMove ||= wasRead || !willDraw;
  }

  #placeMouse(mouse: Setting['mouse']): void {
    const { mouseIsPressed } = this.#setting;
    const [x, y] = mouse ? [mouse[0], this.#instance.height - mouse[1]] : [0, 0];
    Object.assign(this.#instance, {
      ...{ mouseX: x, winMouseX: x, mouseY: y, winMouseY: y },
      mouseIsPressed,
      mouseButton: { left: mouseIsPressed, right: false, center: false },
    });
  }

  /** Where the mouse is becomes where it was. */
  #restMouse(): void {
    for (const name of ['mouseX', 'mouseY', 'winMouseX', 'winMouseY'])
      Reflect.set(this.#instance, `p${name}`, Reflect.get(this.#instance, name));
  }
}
