// Every way to take a sketch away. A format's code is loaded only when it is used.
import type { ExportJob, ExportOptions, Output } from './shared/job.ts';

export interface Format {
  /** For a button. */
  label: string;
  about: string;
  /** The usual one first. One of several files has `zip`. */
  endings: readonly string[];
  /** What it reads beyond the state. Without `stage` it gives the picture, whatever stage is shown. */
  options: readonly (keyof ExportOptions | 'stage')[];
  make(job: ExportJob): Promise<Output>;
}

export const FORMATS = {
  png: {
    label: 'Picture',
    about: 'a PNG at any size, with the sketch and its state inside',
    endings: ['png'],
    options: ['stage', 'backend', 'bits', 'samples', 'dpi'],
    make: async (job) => (await import('./png/pictures.ts')).picture(job),
  },
  pfm: {
    label: 'Floats',
    about: 'red, green and blue as 32-bit floats, neither clamped nor rounded',
    endings: ['pfm'],
    options: ['stage', 'backend'],
    make: async (job) => (await import('./pfm.ts')).floats(job),
  },
  heightmap: {
    label: 'Height map',
    about: "16-bit grey, as PNG or as RAW for Unity's terrain",
    endings: ['png', 'raw', 'r16'],
    options: ['stage', 'backend'],
    make: async (job) => (await import('./png/pictures.ts')).heightMap(job),
  },
  video: {
    label: 'Video',
    about: 'a film or a looping GIF, with every frame at its exact time or step',
    endings: ['mp4', 'webm', 'gif'],
    options: ['stage', 'backend', 'samples', 'duration', 'fps', 'stepsPerFrame', 'vary'],
    make: async (job) =>
      job.ending === 'gif'
        ? (await import('./video/gif.ts')).gif(job)
        : (await import('./video/film.ts')).film(job),
  },
  frames: {
    label: 'Frames',
    about: 'a numbered PNG for each frame, for a video editor',
    endings: ['zip'],
    options: ['stage', 'backend', 'bits', 'samples', 'duration', 'fps', 'stepsPerFrame', 'vary'],
    make: async (job) => (await import('./video/frames.ts')).frames(job),
  },
  sheet: {
    label: 'Contact sheet',
    about: "labelled pictures side by side, over seeds or a parameter's range",
    endings: ['png'],
    options: ['stage', 'backend', 'samples', 'vary', 'count'],
    make: async (job) => (await import('./sheet/sheet.ts')).sheet(job),
  },
  p5: {
    label: 'p5.js project',
    about: 'the loop and the shader as plain p5.js, which runs offline',
    endings: ['zip'],
    options: [],
    make: async (job) => (await import('./p5/project.ts')).p5Project(job),
  },
  shadertoy: {
    label: 'Shadertoy',
    about: 'a shader to paste, with a tab for each buffer',
    endings: ['glsl', 'frag', 'txt', 'json'],
    options: [],
    make: async (job) => (await import('./glsl/shadertoy.ts')).shadertoy(job),
  },
  qt: {
    label: 'Qt Quick',
    about: 'a QML ShaderEffect with its shader, for Qt 6',
    endings: ['zip'],
    options: [],
    make: async (job) => (await import('./glsl/qt.ts')).qt(job),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
