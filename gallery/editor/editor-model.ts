import bundle from 'virtual:diptych/library-bundle';
import { computed } from '@preact/signals';
import type { Finding } from '../../src/common/problem.ts';
import { NEEDS_BOTH, NOT_PORTED } from '../../src/core/pair.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { type Draft, type EditedCode, FILES, type TwinId } from '../../src/tools/drafts/draft.ts';
import { type Loaded, loadTwin, sketchOf } from '../../src/tools/drafts/load.ts';
import { filesOf, type TwinFile, textIn, wholeTextOf } from '../../src/tools/drafts/twin-files.ts';
import type { Sketch } from '../common/catalogue.ts';
import { isAbort } from '../runtime/pacing.ts';
import { Autosave } from './autosave.ts';
import { openSandbox } from './sandbox.ts';
import { SideLoader } from './side-loader.ts';

/** How long typing must pause. A script that is half typed may be endless, and costs more to start. */
const PAUSE_MS = { script: 250, shader: 30 };
const WAITING: Finding = { kind: 'unported', message: 'Waiting for the CPU side' };

export const SIDES = ['cpu', 'gpu'] as const;

export type Form = 'p5' | 'loop' | 'shader';

export interface Opening {
  /** The draft, unless there is one in the store under `draftKey`. */
  start: Draft;
  draftKey?: string;
  /** This side cannot be edited, and always has the code of `start`. */
  readOnly?: TwinId;
  /** It is a new sketch in this form, and the others are on offer. */
  form?: Form;
  /** Gives the sketch to paint, in place of the one that the code makes. */
  painted?(sketch: SketchCode): SketchCode;
}

/** An open draft: its text, the sandbox that runs it, and the sketch that it makes. */
export class EditorModel {
  readonly autosave: Autosave;
  readonly sandbox = openSandbox();
  readonly readOnly?: TwinId;
  readonly loaders: Record<TwinId, SideLoader<Loaded>>;
  /** Settles once there is a first sketch. */
  readonly opened: Promise<unknown>;
  readonly #stop: () => void;
  readonly #painted: (sketch: SketchCode) => SketchCode;

  /** The sides that last ran as p5 sketches. */
  readonly #ranP5 = new Set<TwinId>();

  readonly #code = computed(() => this.autosave.draft.value.code);
  readonly files = computed(() => ({
    cpu: filesOf(this.#code.value, 'cpu'),
    gpu: filesOf(this.#code.value, 'gpu', this.loaders.cpu.loaded.value?.loop?.info.buffers?.names),
  }));

  readonly #alone = computed(() => this.autosave.draft.value.alone);

  /** The last version of each side that loaded. Paint it only with `sandbox.runtime`. */
  readonly sketch = computed((): Sketch => {
    const [cpu, gpu] = [this.loaders.cpu.loaded.value, this.loaders.gpu.loaded.value];
    const draft = this.autosave.draft.peek();
    const { shader, step, passes, gpuProject } = (gpu ?? draft).code;
    const code: EditedCode = { ...(cpu ?? draft).code, shader, step, passes, gpuProject };
    const source = (file: TwinFile) => ({ name: file.path, text: textIn(code, file) });
    const shaders = filesOf(code, 'gpu').filter((file) => file.part || (file.buffer && textIn(code, file)));
    const script = cpu?.loop && gpu?.shader && { entry: FILES.cpu, texts: { [FILES.cpu]: cpu.loop.script } };
    return {
      ...this.#painted(sketchOf(draft.title, this.#fault('cpu') ? 'broken' : cpu, gpu)),
      withheld: this.#withheld(),
      code,
      alone: this.#alone.value,
      sources: { cpu: source(filesOf(code, 'cpu')[0]), gpu: [...shaders.slice(1), shaders[0]].map(source) },
      script: script ?? NEEDS_BOTH,
    };
  });

  /** Why the sketch is not that of the text. */
  readonly problem = computed(() => this.loaders.cpu.problem.value ?? this.loaders.gpu.problem.value);

  constructor({ start, draftKey, readOnly, painted = (sketch) => sketch }: Opening) {
    const { cpu, shader, step, passes } = start.code;
    this.readOnly = readOnly;
    this.#painted = painted;
    const fixed = readOnly && (readOnly === 'cpu' ? { cpu } : { shader, step, passes });
    this.autosave = new Autosave(start, draftKey, fixed);
    this.loaders = {
      cpu: new SideLoader((isWanted) => this.#load('cpu', isWanted)),
      gpu: new SideLoader((isWanted) => this.#load('gpu', isWanted)),
    };
    const take = ({ code }: Draft) =>
      Promise.all(
        SIDES.map((side) => {
          const isScript = side === 'cpu' || this.#isP5(side);
          return this.loaders[side].take(wholeTextOf(code, side), PAUSE_MS[isScript ? 'script' : 'shader']);
        }),
      );
    this.opened = take(this.autosave.draft.peek());
    this.#stop = this.autosave.draft.subscribe(take);
  }

  close(): void {
    this.#stop();
    this.autosave.close();
    for (const loader of Object.values(this.loaders)) loader.close();
    this.sandbox.close();
  }

  /** The file that a finding names. */
  fileAt({ file }: Finding): TwinFile | undefined {
    const { cpu, gpu } = this.files.value;
    // A p5 project may have a shader.frag too, but its errors are all in its scripts.
    return [...gpu, ...cpu].find(({ path }) => path === file);
  }

  #isP5(side: TwinId): boolean {
    return this.files.peek()[side][0].isP5;
  }

  async #load(side: TwinId, isWanted: () => boolean): Promise<Loaded | undefined> {
    const { engine, p5 } = this.sandbox.runtime;
    const { loaded } = this.loaders[side];
    const [last, { code }] = [loaded.peek(), this.autosave.draft.peek()];
    // The last version may be stuck in a loop, and new workers also let go of its module.
    const stopsP5 = this.#ranP5.delete(side);
    if (side === 'cpu') engine.pool.close();
    if (stopsP5) p5.stop();
    if (this.#isP5(side)) {
      this.#ranP5.add(side);
      p5.warmUp();
    }
    for (;;) {
      try {
        return await loadTwin(code, side, bundle, engine);
      } catch (error) {
        // An edit to the other side has stopped every run of p5.
        if (isAbort(error) && isWanted()) continue;
        // Its picture may have been cut short, so it is painted again.
        const wasCut = (side === 'cpu' || stopsP5) && !(error instanceof DOMException);
        if (last && loaded.peek() === last && wasCut) loaded.value = { ...last };
        throw error;
      }
    }
  }

  #fault(side: TwinId): Finding | undefined {
    const { loaded, held, problem } = this.loaders[side];
    return loaded.value ? undefined : (held.value ?? problem.value);
  }

  #withheld(): Sketch['withheld'] {
    const reason = (side: TwinId) => this.loaders[side].held.value ?? this.#fault(side);
    const [cpu, gpu, alone] = [reason('cpu'), reason('gpu'), this.#alone.value];
    const { loop, p5 } = this.loaders.cpu.loaded.value ?? {};
    const needsCpu = cpu && (p5 ? p5.p5.setsNoise : !loop || loop.info.prepares || loop.info.buffers);
    return {
      ...(alone && { [alone === 'cpu' ? 'gpu' : 'cpu']: NOT_PORTED }),
      ...(needsCpu && this.loaders.gpu.loaded.value && { gpu: WAITING }),
      ...(cpu && { cpu }),
      ...(gpu && { gpu }),
    };
  }
}
