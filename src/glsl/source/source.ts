/** Where a line of shader text came from: an index into `files`, and a line number from 1. */
export type Origin = readonly [file: number, line: number];

/** How a sampler reads between cells, and past the edge. */
export interface Sampling {
  filter: 'nearest' | 'linear' | 'mipmap';
  wrap: 'clamp' | 'repeat';
}

/** A program that has this word may be given textures with mipmaps. To choose a level takes derivatives, which others are spared. */
export const MIPMAPS = 'diptych_mipmaps';

/** What a sampler is tied to, as in the boxes under a Shadertoy's tab. */
export interface Channel extends Sampling {
  /** `buffer`, `picture` or `keyboard`. Any other kind is refused if it is read. */
  kind: string;
  /** Of the buffer, or of the picture's parameter. */
  name: string;
  /** A picture starts at its top row, and has sRGB's curve taken off. */
  isTopDown?: boolean;
  isSrgb?: boolean;
  /** Where the picture is to be had. */
  from?: string;
}

/** A shader with its includes in place, and the way back from each line to the file that a person edits. */
export interface ShaderSource {
  text: string;
  /** The shader itself first, then what it includes. */
  files: readonly string[];
  /** The indexes of those that are Diptych's own library. */
  library?: readonly number[];
  /** One for each line of `text`. */
  origins: readonly Origin[];
  /** It may mark stages that nothing declares, since its CPU side is not a sketch's. */
  hasFreeStages?: boolean;
  /** By their samplers. */
  channels?: Readonly<Record<string, Channel>>;
  /** It paints a buffer, whose alpha is a number like any other. */
  isPass?: boolean;
  /** Its `mediump` and `lowp` stay in the built program. */
  keepsPrecision?: boolean;
  /** One lies beside its file, so it is no filter for p5, which would have none. */
  hasVertexShader?: boolean;
  /** For a shader out of a QML file: its literal properties, as the text that `--set` takes. */
  properties?: Readonly<Record<string, string>>;
}

/** A picture's shader, and the shader that paints each buffer. */
export interface Shaders {
  source: ShaderSource;
  passes?: Record<string, ShaderSource>;
}

/** The picture's comes first. */
export const sourcesOf = ({ source, passes = {} }: Shaders): ShaderSource[] => [
  source,
  ...Object.values(passes),
];

/** The file and line behind a line of the source's text, counted from 1. */
export function placeOf(source: ShaderSource, line: number): { file: string; line?: number } {
  const origin = source.origins[line - 1];
  return origin ? { file: source.files[origin[0]], line: origin[1] } : { file: source.files[0] };
}

/** What is written at a place, if that is in the source. */
export function codeAt({ text, files, origins }: ShaderSource, place: { file?: string; line?: number }) {
  const index = origins.findIndex(([file, line]) => files[file] === place.file && line === place.line);
  return text.split('\n')[index]?.trim() as string | undefined;
}

/** Whether a line of the source's text is a person's own, and not the library's. */
export function isOwnLine({ origins, library }: ShaderSource, line: number): boolean {
  const origin = origins[line - 1];
  return origin !== undefined && !library?.includes(origin[0]);
}

/** The line of the source's text, counted from 1, in which a character lies. */
export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
