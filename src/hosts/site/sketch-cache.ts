import { createHash } from 'node:crypto';
import { relative, resolve } from 'node:path';
import { findingOf } from '../../common/problem.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { Entry, SketchData } from '../../tools/catalogue/catalogue.ts';
import { withExcerpts } from '../../tools/catalogue/excerpts/excerpts.ts';
import { sketchTexts } from '../node/export-texts.ts';
import { readText } from '../node/files/read.ts';
import { findSketches, type SketchFiles } from '../node/files/sketchbook.ts';
import { type LoadedTwins, loadTwins } from '../node/load/twins.ts';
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
      return this.#publish(await loadTwins(files, this.#session.pool), files);
    } catch (error) {
      const problem = findingOf(error);
      return { entry: { id, title: id, summary: '', tags: [], problem }, files: {} };
    }
  }

  #publish(twins: LoadedTwins, { sketch }: SketchFiles): Published {
    const { id, info, shader, stepShader, bundle, dependencies } = twins;
    const published = (shader: ShaderSource) => ({
      ...shader,
      files: shader.files.map((file) => this.#publicName(file)),
    });
    const source = (file: string) => ({ name: this.#publicName(file), text: readText(file) });
    const [cpu, gpu] = withExcerpts(twins, source(sketch), source(shader.files[0]));
    const data = JSON.stringify({
      id,
      info,
      shader: published(shader),
      stepShader: stepShader && published(stepShader),
      sources: { cpu, gpu: stepShader ? [source(stepShader.files[0]), gpu] : [gpu] },
      script: scriptOf(sketch),
    } satisfies SketchData);

    const path = `sketches/${id.replace(/[^\w-]/g, '_')}-${hashOf(bundle + data)}`;
    const { title, summary, tags, order, lesson } = info;
    return {
      entry: { id, title, summary, tags, order, lesson, path },
      files: {
        [`${path}.json`]: () => data,
        [`${path}.js`]: () => bundle,
        [`${path}.webp`]: () => this.#thumbnails.of(twins, hashOf(bundle)),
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

/** A sketch that cannot be exported, say because it imports a package, is still shown. */
function scriptOf(file: string): SketchData['script'] {
  try {
    return sketchTexts(file);
  } catch (error) {
    return findingOf(error);
  }
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
