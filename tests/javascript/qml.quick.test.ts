// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are QML
import { expect, test } from 'vitest';
import { readShader } from '../../src/glsl/passes/read.ts';

const SHADER = 'fragmentShader: "void main() {}"';
const read = (text: string) => readShader({ file: 'a.qml', text }, () => undefined);
const effectWith = (members: string) => read(`import QtQuick 2.15\nShaderEffect {\n${members}\n${SHADER}\n}`);

test.each([
  ['property real k: 3 +\n  1', '4'],
  ['property real k: 3\n  - 1\n  / 4', '2.75'],
  ['property real k:\r\n  -(1 + 2) // 5', '-3'],
  ['property real k: 3 /* ; } */\n  // "\n  * 0x10;', '48'],
  ['readonly property real k: Math.PI / 2', String(Math.PI / 2)],
  ['property int k: 7 / 2', '3'],
  ['property real k\nk: 2', '2'],
  ['property point k: Qt.point(\n  1, // x\n  (1 + 1)\n)', '1,2'],
  ["property color k: '\\x23ff0000'", '#ff0000'],
  ['property color k: Qt.rgba(1, 1 / 2, 0, 0.5)', '0.5,0.25,0,0.5'],
  ['property string s: "property real k: 9; }"; property bool k: false', 'false'],
  ['property var r: /["{]/\nproperty real k: 2', '2'],
  [
    'property real k: 2\nfunction f() { return { k: 9 } }\nonKChanged: { k: 8 }\nItem { property real k: 7 }',
    '2',
  ],
  ['property real k: 2\nproperty real other: on ?\n  k : 9', '2'],
  [
    'property var image: Image { source: `${{ a: 1 }.a}}` }\nproperty list<Item> all: [Item {}]\nproperty real k: 2',
    '2',
  ],
  ['signal moved(k: real)\nproperty real k: 2\nBehavior on k { NumberAnimation {} }', '2'],
])('reads %j', (members, value) => {
  expect(effectWith(members).properties.k).toBe(value);
});

test.each([
  'property real k: 3\n  * gain',
  'property real k: 3\n  > limit ? 1 : 0',
  'property real k: 3 4',
  'property real k: 1 / 0',
  'property real k: { return 3 }',
  'property alias k: slider.value',
  'property bool k: true\n  && visible',
  'property color k: "red"\n  + shade',
  'property color k: "reddish"',
  'property vector2d k: Qt.vector2d(1, 2)\n  .times(3)',
  'property vector2d k: Qt.vector2d(1, 2)\nk.x: 5',
])('takes no part of %j for its value', (members) => {
  expect(effectWith(members).properties.k).toBe('');
});

test('reads opacity, and no property that the item has not declared', () => {
  expect(effectWith('width: 300; opacity: 1\n - 0.25\nproperty real k').properties).toEqual({
    qt_Opacity: '0.75',
  });
});

test("joins a shader's strings, with the file's line for each of its own", () => {
  const { text, origins } = read(
    'ShaderEffect {\nfragmentShader: "// \\u0041\\"\\n" // one\n + `void\nmain()` +\n\'\n{ \\\n}\'\n}',
  );
  expect(text).toBe('// A"\nvoid\nmain()\n{ }');
  expect(origins.map(([, line]) => line)).toEqual([2, 3, 4, 6]);
});

test.each([
  [`${SHADER}\n + more\n}`, /^a.qml:2: .*put together/],
  [`${SHADER}\n .replace("a", "b")\n}`, /^a.qml:2: .*put together/],
  ['fragmentShader: `void main() { ${body} }`\n}', /^a.qml:2: .*put together/],
  [`${SHADER}\nItem { ${SHADER} }\n}`, /^a.qml:3: .*second fragmentShader/],
  ['width: 3\nfragmentShader: "void main() {}\n}', /^a.qml:3: .*never closed/],
])('refuses %j', (rest, message) => {
  expect(() => read(`ShaderEffect {\n${rest}`)).toThrow(message);
});
