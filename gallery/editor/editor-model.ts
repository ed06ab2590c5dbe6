import bundle from 'virtual:diptych/library-bundle';
import { computed } from '@preact/signals';
import type { Finding } from '../../src/common/problem.ts';
import { NEEDS_BOTH, NOT_PORTED } from '../../src/core/pair.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { type Draft, FILES, type Part, type TwinId } from '../../src/tools/drafts/draft.ts';
import { type Loop, loadLoop, readShaders, type Shaders, sketchOf } from '../../src/tools/drafts/load.ts';
import type { Sketch } from '../common/catalogue.ts';
import { Autosave } from './autosave.ts';
import { openSandbox } from './sandbox.ts';
import { SideLoader } from './side-loader.ts';

/** How long typing must pause. A loop that is half typed may be endless, and costs more to start. */
const PAUSE_MS = { cpu: 250, gpu: 30 };
const WAITING: Finding = { kind: 'unported', message: 'Waiting for the loop' };

export interface Opening {
  /** The draft, unless there is one in the store under `draftKey`. */
  start: Draft;
  draftKey?: string;
  /** This side cannot be edited, and always has the code of `start`. */
  readOnly?: TwinId;
  /** Gives the sketch to paint, in place of the one that the code makes. */
  painted?(sketch: SketchCode): SketchCode;
}

export const twinOf = (part: Part): TwinId => (part === 'cpu' ? 'cpu' : 'gpu');

/** An open draft: its text, the sandbox that runs it, and the sketch that it makes. */
export class EditorModel {
  readonly autosave: Autosave;
  readonly sandbox = openSandbox();
  readonly readOnly?: TwinId;
  readonly loaders: { cpu: SideLoader<Loop>; gpu: SideLoader<Shaders> };
  /** Settles once there is a first sketch. */
  readonly opened: Promise<unknown>;
  readonly #stop: () => void;
  readonly #painted: (sketch: SketchCode) => SketchCode;

  readonly #alone = computed(() => this.autosave.draft.value.alone);

  /** The last version of each side that loaded. Paint it only with `sandbox.runtime`. */
  readonly sketch = computed((): Sketch => {
    const [loop, shaders] = [this.loaders.cpu.loaded.value, this.loaders.gpu.loaded.value];
    const draft = this.autosave.draft.peek();
    const { shader, step } = shaders ?? draft.code;
    const code = { cpu: loop?.text ?? draft.code.cpu, shader, step };
    const source = (part: Part) => ({ name: FILES[part], text: code[part] ?? '' });
    return {
      ...this.#painted(sketchOf(draft.title, this.#fault('cpu') ? 'broken' : loop, shaders)),
      withheld: this.#withheld(),
      code,
      alone: this.#alone.value,
      sources: { cpu: source('cpu'), gpu: [...(step ? [source('step')] : []), source('shader')] },
      script: loop && shaders ? { entry: FILES.cpu, texts: { [FILES.cpu]: loop.script } } : NEEDS_BOTH,
    };
  });

  /** Why the sketch is not that of the text. */
  readonly problem = computed(() => this.loaders.cpu.problem.value ?? this.loaders.gpu.problem.value);

  constructor({ start, draftKey, readOnly, painted = (sketch) => sketch }: Opening) {
    const { cpu, shader, step } = start.code;
    this.readOnly = readOnly;
    this.#painted = painted;
    const fixed = readOnly && (readOnly === 'cpu' ? { cpu } : { shader, step });
    this.autosave = new Autosave(start, draftKey, fixed);
    this.loaders = {
      cpu: new SideLoader(() => this.#loadLoop(), PAUSE_MS.cpu),
      gpu: new SideLoader(() => readShaders(this.autosave.draft.peek().code, bundle), PAUSE_MS.gpu),
    };
    const take = ({ code }: Draft) =>
      Promise.all([this.loaders.cpu.take(code.cpu), this.loaders.gpu.take(code.shader + (code.step ?? ''))]);
    this.opened = take(this.autosave.draft.peek());
    this.#stop = this.autosave.draft.subscribe(take);
  }

  close(): void {
    this.#stop();
    this.autosave.close();
    for (const loader of Object.values(this.loaders)) loader.close();
    this.sandbox.close();
  }

  async #loadLoop(): Promise<Loop | undefined> {
    const { engine } = this.sandbox.runtime;
    const { loaded } = this.loaders.cpu;
    const last = loaded.peek();
    // The last version may be stuck in a loop, and new workers also let go of its module.
    engine.pool.close();
    try {
      return await loadLoop(this.autosave.draft.peek().code.cpu, bundle, engine);
    } catch (error) {
      // Its picture may have been cut short, so it is painted again.
      if (last && loaded.peek() === last && !(error instanceof DOMException)) loaded.value = { ...last };
      throw error;
    }
  }

  #fault(side: TwinId): Finding | undefined {
    const { loaded, held, problem } = this.loaders[side];
    return loaded.value ? undefined : (held.value ?? problem.value);
  }

  #withheld(): Sketch['withheld'] {
    const reason = (side: TwinId) => this.loaders[side].held.value ?? this.#fault(side);
    const [cpu, gpu, alone] = [reason('cpu'), reason('gpu'), this.#alone.value];
    const info = this.loaders.cpu.loaded.value?.info;
    const needsLoop = cpu && (!info || info.prepares || info.hasGrid);
    return {
      ...(alone && { [alone === 'cpu' ? 'gpu' : 'cpu']: NOT_PORTED }),
      ...(needsLoop && this.loaders.gpu.loaded.value && { gpu: WAITING }),
      ...(cpu && { cpu }),
      ...(gpu && { gpu }),
    };
  }
}
