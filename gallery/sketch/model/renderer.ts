import { batch, signal } from '@preact/signals';
import { type Finding, findingOf, Untrusted } from '../../../src/common/problem.ts';
import { NOT_PORTED, type SideRole, sideOf } from '../../../src/core/pair.ts';
import { mayDrift } from '../../../src/core/parity/cells.ts';
import { paintersOf } from '../../../src/core/parity/check.ts';
import { type ComparedTile, compare } from '../../../src/core/parity/compare.ts';
import type { Comparison } from '../../../src/core/parity/verdict.ts';
import { wholeOf } from '../../../src/core/region.ts';
import { atStage, prepareScene, type Scene, withSides } from '../../../src/core/scene.ts';
import { asShown } from '../../../src/core/shown.ts';
import type { ShaderCode, ShaderSide, Side } from '../../../src/core/side.ts';
import { inputsOf } from '../../../src/core/state/inputs.ts';
import { type DeviceInfo, NoGpu } from '../../../src/sides/shader/device.ts';
import { examine } from '../../../src/tools/verify/examine.ts';
import type { Sketch } from '../../common/catalogue.ts';
import { dragEnded } from '../../runtime/dragging.ts';
import { delay, isAbort, newestOnly, withGrace } from '../../runtime/pacing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { timePicture } from '../../runtime/time-picture.ts';
import type { Canvases } from '../canvas/canvases.ts';
import { differenceMap } from '../canvas/difference-map.ts';
import { drawSamples } from '../canvas/draw.ts';
import type { Frame } from './frame.ts';
import { coarse, type Preview, ProgressivePane } from './progressive-pane.ts';

/** A state must stay this long to be checked, so that a drag does not start a check at every move. */
const SETTLE_MS = 90;
/** Stale work gets this long to end by itself. */
const GRACE_MS = 300;
const STAGE_SIDE = 256;

/** Paints frames. The two sides go at their own pace, each skipping to the newest state, and neither waits for the other. */
export class Renderer {
  /** Why a pane has no picture. These outlast a frame, or they would flicker during a drag. */
  readonly cpuProblem = signal<Finding>();
  readonly gpuProblem = signal<Finding>();
  /** The CPU's pane shows one sample for this many pixels each way. */
  readonly spacing = signal(1);
  /** The same for the shader's pane, if there is no GPU and `simd` paints it. */
  readonly simdSpacing = signal(1);
  readonly whyNoGpu = signal<string>();
  /** Those of the newest scene. They too outlast a frame. */
  readonly caveats = signal('');
  readonly device = signal<DeviceInfo>();

  readonly #runtime: Runtime;
  readonly #canvases: Canvases;
  readonly #cpu: ProgressivePane;
  readonly #simd: ProgressivePane;
  readonly #queues = { prepare: newestOnly(), cpu: newestOnly(), gpu: newestOnly() };
  readonly #closed: AbortSignal;
  #prepared?: Scene;

  /** The panes are shared, so nothing is drawn once `closed` has aborted. */
  constructor(runtime: Runtime, canvases: Canvases, closed: AbortSignal) {
    this.#runtime = runtime;
    this.#canvases = canvases;
    this.#closed = closed;
    this.#cpu = new ProgressivePane(canvases.cpu);
    this.#simd = new ProgressivePane(canvases.simd);
  }

  async paint(frame: Frame): Promise<void> {
    const { scheduler } = this.#runtime;
    const stop = withGrace(frame.signal, GRACE_MS);
    const preparing = this.#queues.prepare(() => this.#prepare(frame, stop));
    const showShader = (scene: Scene) => this.#queues.gpu(() => this.#showShader(frame, scene, stop));
    const guess = this.#guess(frame);
    const shown = Promise.all([preparing, guess && showShader(guess)]).then(([scene]) =>
      // By then the pane may show a later frame's guess.
      scene && !(guess && frame.signal.aborted) ? showShader(scene) : undefined,
    );
    const previewed = preparing.then(
      (scene) => scene && this.#queues.cpu(() => this.#showLoop(frame, scene, stop)),
    );
    const both = scheduler.busy(() => Promise.all([preparing, shown, previewed]));
    Object.assign(frame, { shown, bothShown: both });

    const [prepared, candidate, preview] = await both;
    if (!prepared || !(prepared.pair.reference ? preview : candidate) || frame.isPlaying) return;
    const scene = candidate ? withSides(prepared, { candidate }) : prepared;
    const time = (role: SideRole) => timePicture(scene, role, frame.signal);
    try {
      await scheduler.busy(() => this.#finish(frame, scene, preview, candidate));
      if (preview) frame.cpuTime.value = await time('reference');
      if (candidate) frame.gpuTime.value = await time('candidate');
    } catch (error) {
      // A lost context brings a new frame by itself.
      if (!isAbort(error) && !(error instanceof Untrusted)) frame.problem.value = findingOf(error);
    }
  }

  /** A p5 sketch that sets up its noise has to run before its shader can. Until then the last run's settings stand in. */
  #guess({ sketch, pair, state, isPlaying }: Frame): Scene | undefined {
    const last = this.#prepared;
    if (isPlaying || !sketch.p5?.setsNoise || !sketch.shader || last?.pair !== pair) return undefined;
    return { ...last, state, inputs: { ...last.inputs, ...inputsOf(pair.info.params, state) } };
  }

  async #prepare({ sketch, pair, state }: Frame, stop: AbortSignal): Promise<Scene | undefined> {
    if (!pair.reference && !pair.candidate) {
      [this.cpuProblem.value, this.gpuProblem.value] = [whyMissing(sketch, 'cpu'), whyMissing(sketch, 'gpu')];
      return undefined;
    }
    try {
      const scene = await prepareScene(pair, state, stop);
      this.#prepared = scene;
      this.caveats.value = scene.caveats?.join(' ') ?? '';
      return scene;
    } catch (error) {
      if (isAbort(error)) return;
      this.caveats.value = '';
      this.cpuProblem.value = this.gpuProblem.value = findingOf(error);
    }
  }

  /** Gives the side that painted the shader's pane. */
  async #showShader({ sketch }: Frame, scene: Scene, stop: AbortSignal): Promise<Side | undefined> {
    const { candidate } = scene.pair;
    try {
      const side =
        candidate &&
        (await (candidate.shader
          ? this.#drawShader(scene, candidate.shader, stop)
          : this.#copyPicture(scene, candidate, stop)));
      this.gpuProblem.value = side ? undefined : whyMissing(sketch, 'gpu');
      return side;
    } catch (error) {
      if (!isAbort(error) && !(error instanceof Untrusted)) this.gpuProblem.value = findingOf(error);
    }
  }

  async #drawShader(scene: Scene, shader: ShaderCode, stop: AbortSignal): Promise<ShaderSide> {
    const { engine, device } = this.#runtime;
    try {
      this.#closed.throwIfAborted();
      const webgl = engine.webgl(shader);
      const canvas = await webgl.open(scene).show((pass) => device.show(pass, scene.state, stop), stop);
      this.#closed.throwIfAborted();
      this.#canvases.gpu(canvas);
      this.simdSpacing.value = 1;
      this.whyNoGpu.value = undefined;
      this.device.value = await device.info();
      return webgl;
    } catch (error) {
      if (!(error instanceof NoGpu)) throw error;
      const simd = engine.simd(shader);
      this.device.value = undefined;
      this.whyNoGpu.value = error.message;
      this.simdSpacing.value = (await this.#simd.preview(scene, simd, stop)).spacing;
      return simd;
    }
  }

  /** A side that has no shader draws elsewhere, and only its pixels come here. */
  async #copyPicture(scene: Scene, side: Side, stop: AbortSignal): Promise<Side> {
    this.device.value = await this.#runtime.device.info();
    this.whyNoGpu.value = undefined;
    this.simdSpacing.value = (await this.#simd.preview(scene, side, stop)).spacing;
    return side;
  }

  async #showLoop({ sketch }: Frame, scene: Scene, stop: AbortSignal): Promise<Preview | undefined> {
    const { reference } = scene.pair;
    try {
      const preview = reference && (await this.#cpu.preview(scene, reference, stop));
      if (preview) this.spacing.value = preview.spacing;
      this.cpuProblem.value = preview ? undefined : whyMissing(sketch, 'cpu');
      return preview;
    } catch (error) {
      if (!isAbort(error)) this.cpuProblem.value = findingOf(error);
    }
  }

  /** The full pictures, the strip of stages and, if both panes have a picture, the verdict. */
  async #finish(frame: Frame, scene: Scene, preview?: Preview, candidate?: Side): Promise<void> {
    const { signal } = frame;
    // A read-back waits its turn behind a software renderer's other work, which would make a drag stutter.
    if (this.device.peek()?.software) await dragEnded();
    await delay(SETTLE_MS);
    signal.throwIfAborted();
    frame.scene.value = scene;

    if (candidate && this.simdSpacing.value > 1) {
      await this.#simd.paintAlone(scene, candidate, signal);
      signal.throwIfAborted();
      this.simdSpacing.value = 1;
    }
    if (preview && candidate) return this.#examine(frame, scene, preview);
    // With nothing to compare it with, this still finds a loop that never ends, before the plain text is timed.
    await candidate?.open(scene).paint(wholeOf(scene.state), signal);
    await this.#showRest(scene, preview, signal);
  }

  async #examine(frame: Frame, scene: Scene, preview: Preview): Promise<void> {
    const { signal } = frame;
    const painter = this.#cpu.painter(scene, sideOf(scene.pair, 'reference'), preview);
    let unpainted = scene.state.width * scene.state.height;
    const { cpu, difference } = this.#canvases;
    const map = differenceMap(this.#runtime.engine.sharedPool, (tile, bytes) =>
      difference.add(scene.state, tile, bytes),
    );
    const onTile = (compared: ComparedTile) => {
      unpainted -= compared.tile.width * compared.tile.height;
      frame.addOutlines(compared);
      map.onTile(compared);
    };
    const drawing = { ...map, onTile };
    // The check of a grid that drifts never looks at the pictures on show.
    const runsFree = mayDrift(scene);
    const compareOnShow = ({ edges, tolerance }: Comparison) => {
      // Nudging every pixel that has drifted takes long, so it is left to a picture that is known to have edges.
      const open = () => (edges > 0 ? painter : { paint: painter.paint });
      return compare(paintersOf(scene, { open }), scene.state, { tolerance, signal, ...drawing });
    };

    const { drift, findings } = await examine(this.#runtime.engine, scene, {
      signal,
      reference: { open: () => painter },
      ...(!runsFree && drawing),
      onChecked: async (checked) => {
        const onShow = runsFree ? await compareOnShow(checked) : checked;
        for (const pane of [cpu, difference]) pane.flush();
        batch(() => {
          frame.comparison.value = checked;
          frame.onShow.value = onShow;
        });
        await this.#showRest(scene, unpainted > 0 ? preview : undefined, signal);
      },
    });
    frame.drift.value = drift;
    frame.findings.value = findings;
  }

  /** The loop's full picture, if its pane still has a coarse `preview`, and the strip of stages. */
  async #showRest(scene: Scene, preview: Preview | undefined, signal: AbortSignal): Promise<void> {
    const { state, pair } = scene;
    const side = this.#runtime.engine.side(pair);
    if (preview && preview.spacing > 1) await this.#cpu.paintAlone(scene, side, signal);
    signal.throwIfAborted();
    this.spacing.value = 1;

    const region = coarse(state, Math.ceil(Math.max(state.width, state.height) / STAGE_SIDE));
    for (const name of [...Object.keys(pair.info.stages), undefined]) {
      const values = await asShown(atStage(scene, name), side).paint(region, signal);
      drawSamples(this.#canvases.stage(name), region, values);
    }
  }
}

const whyMissing = ({ withheld }: Sketch, twin: 'cpu' | 'gpu'): Finding => withheld?.[twin] ?? NOT_PORTED;
