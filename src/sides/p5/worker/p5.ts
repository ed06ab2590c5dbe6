// p5 as the worker's global has it.

// biome-ignore lint/suspicious/noExplicitAny: a sketch may call these with anything
export type Method = (this: Instance, ...args: any[]) => any;
export type Methods = Record<string, Method>;

/** All the private fields of p5 that a run uses. Look here first when updating it. */
interface Private {
  /** Its loop of frames, which starts when `setup` has ended. */
  _draw: Method;
  /** What `frameRate()` gives. */
  _frameRate: number;
  /** Of a shader. One that was loaded has none until it is given to `shader()`. */
  _renderer?: object;
  /** Of a colour: its RGBA, in 0..1. */
  _array: number[];
  _getNoiseOctaves(): number;
  _getNoiseAmpFalloff(): number;
}

export interface Instance extends Private {
  drawingContext: { canvas: HTMLCanvasElement };
  deltaTime: number;
  height: number;
}

/** An instance, or in global mode the window. */
export type Sketch = Partial<Record<'preload' | 'setup' | 'draw', () => unknown>>;

export interface P5 {
  new (): Instance;
  prototype: Methods & Pick<Private, '_draw'>;
  /** The one in global mode. */
  instance: Instance | null;
  loadingAnimation: boolean;
  Color: { prototype: Methods };
  Element: { prototype: Methods };
  Graphics: { prototype: Methods };
  Shader: { prototype: Methods };
  registerAddon(addon: (p5: P5, fn: object, hooks: { presetup?: Method; postsetup?: Method }) => void): void;
}

/** Replaces a method with one that is given the old. */
export function wrap(holder: object, name: string, replace: (own: Method) => Method): void {
  (holder as Methods)[name] = replace((holder as Methods)[name]);
}
