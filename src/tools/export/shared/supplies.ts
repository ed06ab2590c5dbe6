import type { Size } from '../../../core/state/state.ts';
import type { Files } from './text.ts';

/** What the page and the command line each come by in their own way. */
export interface Supplies {
  p5Sources(): Promise<{ sketch: SketchTexts; library: ModuleTexts }>;
  /** p5 itself, and its licence. */
  p5Files(): Promise<Files>;
  /** The script with which p5 2 takes the habits of 1.x. */
  p5Addon(): Promise<string>;
  openEncoder(settings: VideoSettings): Promise<Encoder>;
  /** Sets each text in a box of this size, one below the other. Gives how much ink each pixel has, from the top. */
  drawLabels(texts: string[], box: Size): Promise<Uint8Array>;
}

/** Module texts by path, with `/` between folders. The library's paths start with `diptych/`. */
export type ModuleTexts = Readonly<Record<string, string>>;

/** A sketch's CPU twin as text: `texts[entry]`, and the files of its own that it imports. */
export interface SketchTexts {
  entry: string;
  texts: ModuleTexts;
}

export interface VideoSettings extends Size {
  container: 'mp4' | 'webm';
  fps: number;
  /** Bits a second. */
  bitrate: number;
}

export interface Encoder {
  /** Takes the next frame: opaque RGBA bytes, top row first. It does not keep them. */
  add(frame: Uint8Array<ArrayBuffer>): Promise<void>;
  finish(): Promise<Uint8Array<ArrayBuffer>>;
  /** Lets go of everything, finished or not. */
  close(): Promise<void>;
}
