import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A new folder with these files in it, gone after the run. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
  writeFiles(folder, files);
  return folder;
}

/** The two files of a sketch, from the inside of its `defineSketch({ … })` and its GLSL after the header. */
export function sketchFiles(id: string, fields: string, glsl: string) {
  return {
    [`sketches/${id}.ts`]: `import * as lib from 'diptych';\nexport default lib.defineSketch({ title: 'Test', ${fields} });\n`,
    [`shaders/${id}.frag`]: `#version 300 es\nprecision highp float;\nout vec4 fragColor;\n${glsl}\n`,
  };
}

/** Writes a sketch, and gives the path of its TypeScript file. */
export const writeSketch = (fields: string, glsl: string) =>
  join(folderWith(sketchFiles('test', fields, glsl)), 'sketches/test.ts');

/** Every file below a folder, with what it holds. A build keeps a cache in node_modules. */
export const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => !name.startsWith('node_modules') && lstatSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
