import { expect, it } from 'vitest';
import { FILES } from '../../src/tools/drafts/draft.ts';
import { hintFor } from '../../src/tools/drafts/hints.ts';

it.each([
  ['shader', 'const grey = 0.5;', 'float grey'],
  ['shader', 'float a = Math.sin(b);', 'write sin() by itself'],
  ['shader', 'float a = b / u.width;', 'u_resolution.x'],
  ['shader', 'float a = b / u.side;', 'u_side'],
  ['shader', 'float a = min(length(p), length(b, c));', 'one vector'],
  ['shader', 'float a = min(length(p), b);', undefined],
  ['shader', 'if (a !== b) c = d;', '!= for !=='],
  ['cpu', 'float grey = 0.5;', 'const in place of float'],
  ['cpu', 'const a = gl_FragCoord.x;', 'is called x'],
  ['cpu', 'const a = x / u_stripe;', 'u.stripe'],
  ['cpu', 'const p = vec2(x, y);', 'no vec2'],
  ['shader', 'const float a = u.x; // Math.sin', undefined],
  ['cpu', 'const a = Math.sin(u.side;', undefined],
])("knows the other twin's words in a faulty %s line: %s", (part, line, words) => {
  const hint = hintFor({ kind: 'compile', message: 'syntax error', file: FILES[part] }, line);
  expect(hint).toEqual(words && expect.stringContaining(words));
});
