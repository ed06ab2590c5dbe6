import { createHash } from 'node:crypto';
import { relative, resolve } from 'node:path';
import { findingOf } from '../../common/problem.ts';
import { NEEDS_BOTH } from '../../core/pair.ts';
import type { ShaderCode } from '../../core/side.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { withInlinedRows } from '../../sides/loop/inline-rows.ts';
import type { P5Code } from '../../sides/p5/project/code.ts';
import {
  type Entry,
  missingFrom,
  type SketchData,
  type SourceFile,
} from '../../tools/catalogue/catalogue.ts';
import { withExcerpts } from '../../tools/catalogue/excerpts/excerpts.ts';
import { finishedIdOf, plainIdOf } from '../../tools/catalogue/plain.ts';
import { faithfulParams } from '../../tools/drafts/uniform-params.ts';
import { sketchTexts } from '../node/export-texts.ts';
import { ownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';
import { shownSketches } from '../node/files/shown-sketches.ts';
import type { SketchFiles } from '../node/files/sketchbook.ts';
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
  #latest?: Published[];

  constructor(root: string, cacheFolder: string) {
    this.#root = root;
    this.#thumbnails = new Thumbnails(this.#session, cacheFolder);
  }

  /** Every pattern, in the order of the course. */
  async all(): Promise<Published[]> {
    const all = await Promise.all(
      shownSketches(this.#root).map((files) => {
        const key = JSON.stringify(files);
        const loading = this.#loaded.get(key) ?? this.load(files);
        this.#loaded.set(key, loading);
        return loading;
      }),
    );
    const place = ({ entry }: Published) => entry.order ?? Number.MAX_SAFE_INTEGER;
    this.#latest = withPlainVersions(all).sort((a, b) => place(a) - place(b));
    return this.#latest;
  }

  /** What `all` last gave, and so what a page was told of, without a search of the sketchbook. */
  async latest(): Promise<Published[]> {
    return this.#latest ?? this.all();
  }

  /** Forgets each sketch that a file which was saved, added or removed may have changed. */
  async forget(file: string): Promise<void> {
    const all = await Promise.all(
      [...this.#loaded].map(async ([key, loading]) => ({ key, ...(await loading) })),
    );
    const reads = ({ dependencies }: Published) => dependencies?.includes(resolve(file));
    // A p5 sketch is published without a file that it loads, if that is not there yet.
    const isNew = !all.some(reads);
    for (const each of all)
      if ((reads(each) ?? true) || (isNew && each.entry.isP5)) this.#loaded.delete(each.key);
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
    const { id, info, shader, bundle, settings, dependencies } = sketch;
    const [p5, gpuP5] = [sketch.p5, sketch.gpuP5].map((code) => code && this.#publicP5(code));
    const published = (source: ShaderSource) => ({
      ...source,
      files: source.files.map((file) => this.#publicName(file)),
    });
    const source = (file: string) => ({ name: this.#publicName(file), text: readText(file) });
    const twin = (file?: string, code?: P5Code) => (code ? mainOf(code) : file ? source(file) : undefined);
    const twins = [twin(files.sketch, p5), twin(sketch.files?.shader, gpuP5)] as const;
    const [cpu, gpu] = p5 || gpuP5 ? twins : withExcerpts(sketch, ...twins);
    const passes = Object.entries(shader?.passes ?? {});
    const missing = missingFrom(sketch);
    const data = JSON.stringify({
      id,
      info,
      shader: shader && {
        source: published(shader.source),
        passes: shader.passes && Object.fromEntries(passes.map(([name, pass]) => [name, published(pass)])),
        alpha: shader.alpha,
      },
      p5,
      gpuP5,
      sources: { cpu, gpu: [...passes.map(([, { files }]) => source(files[0])), gpu ?? []].flat() },
      settings: settings && { ...settings, file: this.#publicName(settings.file) },
      script: bundle && files.sketch && !missing ? scriptOf(files.sketch) : NEEDS_BOTH,
    } satisfies SketchData);

    const path = `sketches/${id.replace(/[^\w-]/g, '_')}-${hashOf(bundle + data)}`;
    const { title, summary, tags, order, lesson } = info;
    return {
      entry: { id, title, summary, tags, order, lesson, path, missing, isP5: p5 && true },
      files: {
        [`${path}.json`]: () => data,
        ...(bundle && { [`${path}.js`]: () => withInlinedRows(bundle) }),
        [`${path}.webp`]: () =>
          this.#thumbnails
            .of(sketch, hashOf((!settings && bundle) || bundle + data))
            .catch((error) => Promise.reject(locate(error, sketch.origin))),
      },
      dependencies,
    };
  }

  #publicP5(code: P5Code): P5Code {
    return { ...code, project: { ...code.project, prefix: `${this.#publicName(code.project.prefix)}/` } };
  }

  /** A published site must not tell where on its author's disk it was built. */
  #publicName(file: string): string {
    const names = [this.#root, ownPath()].map((root) => relative(root, resolve(file)).replaceAll('\\', '/'));
    const inside = names.filter((name) => !name.startsWith('..') && !name.includes(':'));
    // The package may be installed in the sketchbook, or the sketchbook lie in a checkout.
    return inside.sort((a, b) => a.length - b.length)[0] ?? names[0].split('/').slice(-3).join('/');
  }
}

/** A plain version becomes a part of its finished sketch, whose thumbnail stands for both. */
function withPlainVersions(all: Published[]): Published[] {
  const byId = new Map(all.map((each) => [each.entry.id, each]));
  const plainOf = ({ entry }: Published) =>
    finishedIdOf(entry.id) ? undefined : byId.get(plainIdOf(entry.id));
  const taken = new Set(all.map(plainOf));
  return all
    .filter((each) => !taken.has(each))
    .map((finished) => {
      const plain = plainOf(finished);
      if (!plain) return finished;
      const { path, problem, missing, isP5 } = plain.entry;
      const { [`${path}.webp`]: _, ...files } = plain.files;
      return {
        entry: { ...finished.entry, plain: { path, problem, missing, isP5 } },
        files: { ...files, ...finished.files },
        dependencies: [finished, plain].flatMap(({ dependencies }) => dependencies ?? []),
      };
    });
}

const mainOf = ({ project: { prefix, main, texts } }: P5Code): SourceFile => ({
  name: prefix + main,
  text: texts[main],
});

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
