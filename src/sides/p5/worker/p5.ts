// p5 as the worker's global has it. Its own types leave out the private fields that a run needs.

// biome-ignore lint/suspicious/noExplicitAny: a sketch may call these with anything
export type Method = (this: Instance, ...args: any[]) => any;

export interface Instance {
  _isGlobal: boolean;
  _loop: boolean;
  _inUserDraw?: boolean;
  _renderer: { canvas: HTMLCanvasElement };
  _getNoiseOctaves(): number;
  _getNoiseAmpFalloff(): number;
  height: number;
  randomSeed(seed: number): void;
  noiseSeed(seed: number): void;
  createElement(tag: string): object;
}

export interface P5 {
  new (): Instance;
  prototype: Record<string, Method>;
  registerAddon(addon: (p5: P5, fn: object, hooks: { presetup?: Method }) => void): void;
}

/** Replaces one of p5's functions with one that is given the old. */
export function wrap({ prototype }: P5, name: string, replace: (own: Method) => Method): void {
  prototype[name] = replace(prototype[name]);
}
