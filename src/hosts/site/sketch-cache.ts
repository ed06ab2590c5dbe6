import { createHash } from 'node:crypto';
import { relative, resolve } from 'node:path';
import { findingOf } from '../../common/problem.ts';
import { NEEDS_BOTH } from '../../core/pair.ts';
import type { ShaderCode } from '../../core/side.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { type Entry, missingFrom, type SketchData } from '../../tools/catalogue/catalogue.ts';
import { withExcerpts } from '../../tools/catalogue/excerpts/excerpts.ts';
import { faithfulParams } from '../../tools/drafts/uniform-params.ts';
import { sketchTexts } from '../node/export-texts.ts';
import { readText } from '../node/files/read.ts';
import { findSketches, type SketchFiles } from '../node/files/sketchbook.ts';
import { locate } from '../node/load/locate.ts';
import { type LoadedSketch, loadSketch } from '../node/load/sketch.ts';
import { Session } from '../node/session.ts';
import { Thumbnails } from './thumbnails.ts';

/** A sketch's entry, and a maker for each of its files by its path in the site. */
export interface Published {
  entry: Entry;
  files: Record<string, () => string | Promise<Uint8Array>>;
  /** The files on disk that it is made of. Missing if it is broken, when any file may mend it. */
  dependencies?: string[];
}

/** A sketchbook as the files of a site. Each sketch is loaded when first needed, and kept until its files change. */
export class SketchCache {
  readonly #root: string;
  readonly #session = new Session();
  readonly #thumbnails: Thumbnails;
  readonly #loaded = new Map<string, Promise<Published>>();

  constructor(root: string, cacheFolder: string) {
    this.#root = root;
    this.#thumbnails = new Thumbnails(this.#session, cacheFolder);
  }

  /** Every sketch, in the order of the course. */
  async all(): Promise<Published[]> {
    const all = await Promise.all(
      findSketches(this.#root).map((files) => {
        const key = JSON.stringify(files);
        const loading = this.#loaded.get(key) ?? this.load(files);
        this.#loaded.set(key, loading);
        return loading;
      }),
    );
    const place = ({ entry }: Published) => entry.order ?? Number.MAX_SAFE_INTEGER;
    return all.sort((a, b) => place(a) - place(b));
  }

  /** Forgets each sketch that a file which was saved, added or removed may have changed. */
  async forget(file: string): Promise<void> {
    for (const [key, loading] of [...this.#loaded]) {
      const { dependencies } = await loading;
      if (dependencies?.includes(resolve(file)) ?? true) this.#loaded.delete(key);
    }
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  /** Loads a sketch anew, whether or not it is the sketchbook's. */
  async load(files: SketchFiles): Promise<Published> {
    const { id } = files;
    try {
      const sketch = await loadSketch(files, this.#session.pool);
      return this.#publish(files.sketch ? sketch : withControls(sketch), files);
    } catch (error) {
      const problem = findingOf(error);
      return { entry: { id, title: id, summary: '', tags: [], problem }, files: {} };
    }
  }

  #publish(sketch: LoadedSketch, files: SketchFiles): Published {
    const { id, info, shader, bundle, dependencies } = sketch;
    const published = (source: ShaderSource) => ({
      ...source,
      files: source.files.map((file) => this.#publicName(file)),
    });
    const source = (file: string) => ({ name: this.#publicName(file), text: readText(file) });
    const [loop, picture, step] = [files.sketch, files.shader, shader?.step?.files[0]].map((file) =>
      file ? source(file) : undefined,
    );
    const [cpu, gpu] = withExcerpts(sketch, loop, picture);
    const data = JSON.stringify({
      id,
      info,
      shader: shader && {
        source: published(shader.source),
        step: shader.step && published(shader.step),
        alpha: shader.alpha,
      },
      sources: { cpu, gpu: [step ?? [], gpu ?? []].flat() },
      script: files.sketch && shader ? scriptOf(files.sketch) : NEEDS_BOTH,
    } satisfies SketchData);

    const path = `sketches/${id.replace(/[^\w-]/g, '_')}-${hashOf(bundle + data)}`;
    const { title, summary, tags, order, lesson } = info;
    const missing = missingFrom(sketch);
    return {
      entry: { id, title, summary, tags, order, lesson, path, missing },
      files: {
        [`${path}.json`]: () => data,
        ...(bundle && { [`${path}.js`]: () => bundle }),
        [`${path}.webp`]: () =>
          this.#thumbnails
            .of(sketch, hashOf(bundle ?? data))
            .catch((error) => Promise.reject(locate(error, sketch.origin))),
      },
      dependencies,
    };
  }

  /** A published site must not tell where on its author's disk it was built. */
  #publicName(file: string): string {
    const name = relative(this.#root, resolve(file)).replaceAll('\\', '/');
    return name.startsWith('..') || name.includes(':') ? name.split('/').slice(-3).join('/') : name;
  }
}

/** A page shows a shader alone as the editor would: with controls for its uniforms, and held to no strict text. */
function withControls(sketch: LoadedSketch): LoadedSketch {
  const shader = { ...(sketch.shader as ShaderCode), strictText: undefined };
  return { ...sketch, shader, info: { ...sketch.info, params: faithfulParams(shader) } };
}

/** A sketch that cannot be exported, say because it imports a package, is still shown. */
function scriptOf(file: string): SketchData['script'] {
  try {
    return sketchTexts(file);
  } catch (error) {
    return findingOf(error);
  }
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
