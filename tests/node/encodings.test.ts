// A file that is not UTF-8 works, or is told why not.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NOT_UTF8 } from '../../src/common/utf8.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { readConfig } from '../../src/hosts/node/requests/config.ts';
import { findExercises } from '../../src/hosts/site/exercises.ts';
import { readDropped } from '../../src/tools/drafts/dropped.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { findingFrom, jobWith, verifyJob } from '../support/shaders.ts';

const session = useSession();

const latin1 = (text) => Buffer.from(text, 'latin1');
const OTHERS = {
  'Latin-1': latin1,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text.replace(/[^\0-~]/g, '?'), 'utf16le'),
};

const SHADERS = {
  'a.qml': 'ShaderEffect { objectName: "Größe"; fragmentShader: "a.frag.qsb" }',
  'a.frag': '// Größe\n#include "grey.glsl"\nvoid main() { gl_FragColor = vec4(vec3(GREY), 1.0); }',
  'grey.glsl': '/* Größe */ const float GREY = 0.5;',
};
const SCRIPTS = {
  'a.ts': "// Größe\nimport { grey } from './grey.js';\nexport default () => grey;",
  'grey.js': "import sizes from './sizes.json';\nexport const grey = sizes['Größe'];",
  'sizes.json': '{ "Größe": 0.5 }',
};
const FILES = { ...SHADERS, ...SCRIPTS };
const EXERCISE = readFileSync(ownPath('tests/exercise/fixtures/version-1.md'), 'utf8').replace(
  'Rise',
  'Größe',
);

const verifyWith = (changed) =>
  verifyJob(session, jobWith({ ...FILES, ...changed }, { reference: { file: 'a.ts' } }));
const savedAs = (save, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));
const configOf = (bytes) => readConfig(join(folderWith({ 'a.json': bytes }), 'a.json'));
const drop = (name, bytes) => readDropped(new File([bytes], name));

test('UTF-8 may have a byte order mark', async () => {
  expect((await verifyWith(savedAs((text) => `\ufeff${text}`, FILES))).verdict).toBe('exact');
});

test('Latin-1 may stand in the comments of shaders, a config and dropped code', async () => {
  expect((await verifyWith(savedAs(latin1, SHADERS))).verdict).toBe('exact');
  expect(configOf(latin1('// Größe\n{ "shaders": [{ "shader": "a.frag" }] }'))).toHaveLength(1);
  for (const name of ['a.frag', 'a.js']) expect((await drop(name, latin1('a // Größe'))).text).toMatch(/^a /);
});

describe.each(Object.entries(OTHERS))('%s is named as the cause', (_, save) => {
  // A space that does not break, as code from a web page may have.
  const refused = { ...savedAs((text) => `\u00a0${text}`, SHADERS), ...SCRIPTS };
  const names = Object.keys(refused).filter((name) => name !== 'a.qml' || save !== latin1);
  test.each(names)('in %s', async (name) => {
    expect(await findingFrom(verifyWith({ [name]: save(refused[name]) }))).toMatchObject({
      file: expect.stringContaining(name),
      message: expect.stringContaining(NOT_UTF8),
    });
  });

  test('in a sketch', async () => {
    const folder = folderWith({
      ...FILES,
      'a.ts': save("export default { title: 'Größe', pixel: () => 0.5 };"),
    });
    await expect(session.load(join(folder, 'a.ts'))).rejects.toThrow(`a.ts: ${NOT_UTF8}`);
  });

  test('in an exercise, to the build and on its page', () => {
    const broken = [];
    const found = findExercises(folderWith({ 'exercises/a.md': save(EXERCISE) }), (each) =>
      broken.push(each),
    );
    const message = expect.stringContaining(`a.md: ${NOT_UTF8}`);
    expect([found, broken]).toMatchObject([[{ id: 'a', problem: message }], [{ problem: { message } }]]);
  });

  test('in a config', () => {
    expect(() => configOf(save('{ "shaders": [{ "shader": "Größe.frag" }] }'))).toThrow(
      `a.json: ${NOT_UTF8}`,
    );
  });

  test.each(['a.js', 'a.json'])('in %s, dropped on the page', (name) =>
    expect(drop(name, save('"Größe"'))).rejects.toThrow(NOT_UTF8),
  );
});
