/** A function or constant of the library, for completion. */
export interface Word {
  name: string;
  /** Its parameters, with their brackets. Missing for a constant. */
  takes?: string;
  about?: string;
  /** The file that a shader includes for it. */
  include?: string;
}

/** What a page needs to make twins out of text. The site's build supplies it. */
export interface LibraryBundle {
  /** A classic script that serves a pool's calls over the first port that it is sent. */
  worker: string;
  /** library.ts, with all that it imports, as one module. */
  library: string;
  /** The files of shaders/lib, by name. */
  includes: Record<string, string>;
  words: { cpu: Word[]; gpu: Word[] };
}
