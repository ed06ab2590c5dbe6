import { batch, signal } from '@preact/signals';
import { type Finding, findingOf, Untrusted } from '../../../src/common/problem.ts';
import { atStage, type Painter, type Scene } from '../../../src/core/painter.ts';
import { driftOf, mayDrift } from '../../../src/core/parity/cells.ts';
import { check, sidesOf } from '../../../src/core/parity/check.ts';
import { type ComparedTile, type CompareOptions, compare } from '../../../src/core/parity/compare.ts';
import { wholeOf } from '../../../src/core/region.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { type DeviceInfo, NoGpu } from '../../../src/sides/shader/device.ts';
import { explain } from '../../../src/tools/diagnosis/explain.ts';
import { dragEnded } from '../../runtime/dragging.ts';
import { delay, isAbort, Lane, withGrace } from '../../runtime/pacing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { timeLoop, timeShader } from '../../runtime/times.ts';
import { CpuSide, coarse, type Draw, type Preview } from './cpu-side.ts';
import type { Frame } from './frame.ts';

/** Where the pictures go. */
export interface Screens {
  cpu: Draw;
  gpu(canvas: HTMLCanvasElement): void;
  /** The shader's pane, where there is no GPU. */
  simd: Draw;
  difference(size: Size, tile: ComparedTile): void;
  /** The small picture of a stage, or of the result. */
  stage(name: string | undefined, ...drawn: Parameters<Draw>): void;
}

/** A state must stay this long to be checked, so that a drag does not start a check at every move. */
const SETTLE_MS = 90;
/** Stale work gets this long to end by itself. */
const GRACE_MS = 300;
const STAGE_SIDE = 256;

/** Paints frames. The two sides go at their own pace, each skipping to the newest state, and neither waits for the other. */
export class Renderer {
  /** Why a pane has no picture. These outlast a frame, or they would flicker during a drag. */
  readonly cpuProblem = signal<Finding | undefined>(undefined);
  readonly gpuProblem = signal<Finding | undefined>(undefined);
  /** The CPU's pane shows one sample for this many pixels each way. */
  readonly spacing = signal(1);
  /** The same for the shader's pane, if there is no GPU and `simd` paints it. */
  readonly simdSpacing = signal<number | undefined>(undefined);
  readonly whyNoGpu = signal<string | undefined>(undefined);
  /** Those of the newest scene. They too outlast a frame. */
  readonly caveats = signal('');
  readonly device = signal<DeviceInfo | undefined>(undefined);

  readonly #runtime: Runtime;
  readonly #screens: Screens;
  readonly #cpu: CpuSide;
  readonly #simd: CpuSide;
  readonly #lanes = { prepare: new Lane(), cpu: new Lane(), gpu: new Lane() };
  readonly #closed: AbortSignal;

  /** The panes are shared, so nothing is drawn once `closed` has aborted. */
  constructor(runtime: Runtime, screens: Screens, closed: AbortSignal) {
    this.#runtime = runtime;
    this.#screens = screens;
    this.#closed = closed;
    this.#cpu = new CpuSide(runtime.engine, (...drawn) => closed.aborted || screens.cpu(...drawn));
    this.#simd = new CpuSide(runtime.engine, (...drawn) => closed.aborted || screens.simd(...drawn), 'simd');
  }

  async paint(frame: Frame): Promise<void> {
    const { scheduler } = this.#runtime;
    const stop = withGrace(frame.signal, GRACE_MS);
    const preparing = this.#lanes.prepare.run(() => this.#prepare(frame, stop));
    const shown = preparing.then((scene) => scene && this.#lanes.gpu.run(() => this.#showGpu(scene, stop)));
    const previewed = preparing.then(
      (scene) => scene && this.#lanes.cpu.run(() => this.#showCpu(scene, stop)),
    );
    const both = scheduler.busy(() => Promise.all([preparing, shown, previewed]));
    Object.assign(frame, { shown, bothShown: both });

    const [prepared, hasGpu, preview] = await both;
    const scene = prepared && this.simdSpacing.value ? { ...prepared, withoutGpu: true } : prepared;
    const isShaderAlone = hasGpu && frame.twins.idle?.cpu;
    if (!scene || !(preview || isShaderAlone) || frame.isPassing) return;
    try {
      await scheduler.busy(() => this.#finish(frame, scene, preview, hasGpu === true));
      if (preview) frame.cpuTime.value = await timeLoop(this.#runtime, scene, frame.signal);
      if (hasGpu) frame.gpuTime.value = await timeShader(this.#runtime, scene, frame.signal);
    } catch (error) {
      // A lost context brings a new frame by itself.
      if (!isAbort(error) && !(error instanceof Untrusted)) frame.problem.value = findingOf(error);
    }
  }

  async #prepare(frame: Frame, stop: AbortSignal): Promise<Scene | undefined> {
    const { cpu, gpu } = frame.twins.idle ?? {};
    if (cpu && gpu) {
      [this.cpuProblem.value, this.gpuProblem.value] = [cpu, gpu];
      return undefined;
    }
    try {
      const scene = await this.#runtime.engine.scene(frame.twins, frame.state, stop);
      this.caveats.value = scene.caveats?.join(' ') ?? '';
      return scene;
    } catch (error) {
      if (isAbort(error)) return;
      this.caveats.value = '';
      this.cpuProblem.value = this.gpuProblem.value = findingOf(error);
    }
  }

  async #showGpu(scene: Scene, stop: AbortSignal): Promise<boolean> {
    this.gpuProblem.value = scene.twins.idle?.gpu ?? this.gpuProblem.value;
    if (scene.twins.idle?.gpu) return false;
    try {
      await this.#drawShader(scene, stop);
      this.gpuProblem.value = undefined;
      return true;
    } catch (error) {
      if (!isAbort(error) && !(error instanceof Untrusted)) this.gpuProblem.value = findingOf(error);
      return false;
    }
  }

  async #drawShader(scene: Scene, stop: AbortSignal): Promise<void> {
    const { engine, device } = this.#runtime;
    try {
      this.#closed.throwIfAborted();
      const canvas = await engine.gpu(scene).show((pass) => device.show(pass, scene.state, stop), stop);
      this.#closed.throwIfAborted();
      this.#screens.gpu(canvas);
      this.simdSpacing.value = this.whyNoGpu.value = undefined;
      this.device.value = await device.info();
    } catch (error) {
      if (!(error instanceof NoGpu)) throw error;
      this.device.value = undefined;
      this.whyNoGpu.value = error.message;
      this.simdSpacing.value ??= 1;
      this.simdSpacing.value = (await this.#simd.preview(scene, stop)).spacing;
    }
  }

  async #showCpu(scene: Scene, stop: AbortSignal): Promise<Preview | undefined> {
    this.cpuProblem.value = scene.twins.idle?.cpu ?? this.cpuProblem.value;
    if (scene.twins.idle?.cpu) return undefined;
    try {
      const preview = await this.#cpu.preview(scene, stop);
      this.spacing.value = preview.spacing;
      this.cpuProblem.value = undefined;
      return preview;
    } catch (error) {
      if (!isAbort(error)) this.cpuProblem.value = findingOf(error);
    }
  }

  /** The CPU's full picture, the verdict, and the strip of stages. */
  async #finish(frame: Frame, scene: Scene, preview: Preview | undefined, hasGpu: boolean): Promise<void> {
    const { engine } = this.#runtime;
    const { signal } = frame;
    // A read-back waits its turn behind a software renderer's other work, which would make a drag stutter.
    if (this.device.peek()?.software) await dragEnded();
    await delay(SETTLE_MS);
    signal.throwIfAborted();
    frame.scene.value = scene;

    if (hasGpu && scene.withoutGpu && this.simdSpacing.value !== 1) {
      await this.#simd.paintAlone(scene, signal);
      signal.throwIfAborted();
      this.simdSpacing.value = 1;
    }

    let unpainted = scene.state.width * scene.state.height;
    // With nothing to compare it with, this still finds a loop that never ends, before the plain text is timed.
    if (!preview) await engine.painter('gpu', scene).paint(wholeOf(scene.state), signal);
    else if (hasGpu) {
      await this.#compare(frame, scene, this.#cpu.painter(scene, preview), (compared) => {
        unpainted -= compared.tile.width * compared.tile.height;
        this.#screens.difference(scene.state, compared);
      });
    }
    if (unpainted > 0 && preview && preview.spacing > 1) await this.#cpu.paintAlone(scene, signal);
    signal.throwIfAborted();
    this.spacing.value = 1;

    const { state, twins } = scene;
    const region = coarse(state, Math.ceil(Math.max(state.width, state.height) / STAGE_SIDE));
    for (const name of [...Object.keys(twins.info.stages), undefined]) {
      const values = await engine
        .painter(preview ? 'cpu' : 'gpu', atStage(scene, name))
        .paint(region, signal);
      this.#screens.stage(name, region, { ...region, spacing: 1 }, values);
    }

    const comparison = frame.comparison.value;
    if (!comparison) return;
    frame.drift.value = await driftOf(engine, scene, signal);
    frame.findings.value = await explain(engine, scene, comparison, signal);
  }

  /** `onTile` hears of the pictures on show, which the check of a grid that drifts never looks at. */
  async #compare(
    frame: Frame,
    scene: Scene,
    reference: Painter,
    onTile: CompareOptions['onTile'],
  ): Promise<void> {
    const { engine } = this.#runtime;
    const { signal } = frame;
    const runsFree = mayDrift(scene);
    const checked = await check(engine, scene, { reference, signal, onTile: runsFree ? undefined : onTile });
    // Nudging every pixel that has drifted takes long, so it is left to a picture that is known to have edges.
    const sides = sidesOf(engine, scene, checked.edges > 0 ? reference : { paint: reference.paint });
    const options = { tolerance: checked.tolerance, signal, onTile };
    const onShow = runsFree ? await compare(sides, scene.state, options) : checked;
    batch(() => {
      frame.comparison.value = checked;
      frame.onShow.value = onShow;
    });
  }
}
