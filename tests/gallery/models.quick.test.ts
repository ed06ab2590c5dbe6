import { describe, expect, it } from 'vitest';
import { declarationsIn, linesOf } from '../../gallery/code/listing.ts';
import { newestOnly } from '../../gallery/runtime/pacing.ts';
import { Scheduler } from '../../gallery/runtime/scheduler.ts';
import { overtakesAt } from '../../gallery/sketch/model/benchmark.ts';

function gate() {
  let open: () => void;
  const passed = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, passed };
}
const turn = () => new Promise((resolve) => setTimeout(resolve));

describe('Scheduler', () => {
  const never = new AbortController().signal;

  it('measures one thing at a time, and only once painting has ended', async () => {
    const [scheduler, painting, first, log] = [new Scheduler(), gate(), gate(), []];
    scheduler.busy(() => painting.passed);
    scheduler.alone(async () => log.push('first') && first.passed, never);
    const second = scheduler.alone(async () => log.push('second'), never);
    await turn();
    expect(log).toEqual([]);
    painting.open();
    await turn();
    expect(log).toEqual(['first']);
    first.open();
    await second;
    expect(log).toEqual(['first', 'second']);
  });

  it('throws away a measurement that painting interrupted', async () => {
    const scheduler = new Scheduler();
    let runs = 0;
    const measure = async () => {
      if (++runs === 1) await scheduler.busy(async () => {});
      return runs;
    };
    expect(await scheduler.alone(measure, never)).toBe(2);
  });
});

it('a queue skips to the newest task', async () => {
  const [run, slow] = [newestOnly(), gate()];
  const first = run(() => slow.passed.then(() => 'a'));
  await turn();
  const rest = ['b', 'c', 'd'].map((name) => run(async () => name));
  slow.open();
  expect(await Promise.all([first, ...rest])).toEqual(['a', undefined, undefined, 'd']);
});

it('finds the size from which one curve stays ahead of another', () => {
  expect(overtakesAt([2, 2, 2], [1, 4, 16])).toBe(8);
  expect(overtakesAt([1, 1], [2, 2, 0])).toBe(0);
  expect(overtakesAt([1, 1, 9], [2, 2, 2])).toBeUndefined();
  expect(overtakesAt([1, 4, 1], [2, 2, 2])).toBe(32);
});

describe('a listing', () => {
  it.each(['a.frag', 'a.ts'])('keeps the text of %s, and colours a comment on each of its lines', (name) => {
    const lines = linesOf({ name, text: '/* <img>\r\n  b */\r\n\r\nreturn 1.5;\r\n' });
    const coloured = ({ spans }) =>
      spans.flatMap(({ text, colour }) => (colour ? `${colour} ${text.trim()}` : []));
    expect(lines.map(({ spans }) => spans.map(({ text }) => text).join(''))).toEqual([
      '/* <img>',
      '  b */',
      '',
      'return 1.5;',
    ]);
    expect(lines.map(({ number, indent }) => [number, indent])).toEqual([
      [1, 0],
      [2, 2],
      [3, 0],
      [4, 0],
    ]);
    expect(lines.map(coloured)).toEqual([
      ['tok-comment /* <img>'],
      ['tok-comment b */'],
      [],
      ['tok-keyword return', 'tok-number 1.5'],
    ]);
  });

  it("folds a sketch's declarations, and none of its code", () => {
    const sketch = (inside: string) => `// A sketch.\nexport default defineSketch({\n${inside}\n});`;
    expect(declarationsIn(sketch('  title: 1,\n  tags: [],\n\n  // Paints.\n  pixel() {},'))).toEqual([2, 4]);
    expect(declarationsIn(sketch('  title: 1,\n  prepare() {},\n\n  pixel() {},'))).toEqual([2, 3]);
    expect(declarationsIn(sketch('  title: 1,\n  grid: () => 1,\n\n  pixel() {},'))).toEqual([2, 3]);
    expect(declarationsIn(sketch('  params: {\n    step: (1),\n  },\n  *prepare() {},'))).toEqual([2, 5]);
    expect(declarationsIn('void main() {}')).toBeUndefined();
  });
});
