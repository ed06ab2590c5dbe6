import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { libraryTexts, p5Addon, p5Files } from '../node/export-texts.ts';
import { ownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';
import { shownSketches } from '../node/files/shown-sketches.ts';
import { exercisesPlugin, findExercises } from './exercises.ts';
import { documentedLibrary } from './library-bundle.ts';
import { type BuildListener, sketchbookPlugin } from './plugin.ts';
import { preloadTypeface } from './preload-typeface.ts';
import { SketchCache } from './sketch-cache.ts';
import { vendored } from './vendored.ts';
import { virtualModule } from './virtual-modules.ts';
import { whySketch } from './why.ts';
import { wordsPlugin } from './words.ts';

/** The oldest that the gallery runs in. A bundler lowers syntax and CSS for them, but adds no missing function. */
export const BROWSERS = { chrome: 111, firefox: 121, safari: 16.4, ios: 16.4 };

/** The installed package has no tsconfig.json to say this. */
const JSX = { runtime: 'automatic', importSource: 'preact', development: false } as const;

/** Vite's settings for the gallery of the sketchbook in `root`. */
export function siteConfig(root: string, listener: BuildListener = {}): InlineConfig {
  // A fault in the config file is told now, and not from inside the bundler.
  for (const find of [shownSketches, findExercises]) find(root);
  const cacheDir = join(root, 'node_modules/.cache/diptych');
  const folders = ['sketches', 'shaders'].map((name) => join(root, name));
  const cache = new SketchCache(root, cacheDir);
  return {
    configFile: false,
    root: ownPath('gallery'),
    base: './',
    cacheDir,
    publicDir: false,
    envDir: false,
    appType: 'mpa',
    clearScreen: false,
    plugins: [
      vendored(),
      virtualModule('library-texts', libraryTexts),
      virtualModule('p5-files', p5Files),
      virtualModule('p5-addon', p5Addon),
      virtualModule('p5-worker', () => readText(ownPath('dist/browser/p5-worker.js'))),
      virtualModule('library-bundle', documentedLibrary),
      virtualModule('why', () => whySketch(cache)),
      exercisesPlugin(root, listener),
      wordsPlugin(root),
      preloadTypeface(),
      sketchbookPlugin(cache, folders, listener),
    ],
    oxc: { jsx: JSX },
    optimizeDeps: { noDiscovery: true },
    server: { fs: { allow: [ownPath()] } },
    worker: { format: 'es', plugins: () => [vendored()] },
    build: {
      target: Object.entries(BROWSERS).map(([name, version]) => name + version),
      outDir: join(root, 'site'),
      emptyOutDir: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // What the index needs is one file, and not one for each part that it shares with another page.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },

      // p5 alone is 700 kB before compression.
      chunkSizeWarningLimit: 1200,
    },
  };
}
