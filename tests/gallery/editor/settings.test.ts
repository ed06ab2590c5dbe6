// Settings belong to the draft, whatever state its code is in, and every tab shows the stored ones.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { becomes, cornerOf, editorOf, linkTo, remarksOn, storedIn, write } from '../../support/editor.ts';
import { control, eventually, press, type } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES, GREY, shader } from './code.ts';

const visit = useGallery({ isHidden: true });

const loopWith = (title: string, { most = 1, usual = 0.1 } = {}) => `const title = '${title}';
const params = {
  red: { type: 'number', default: ${usual}, min: 0, max: ${most} },
  green: { type: 'number', default: 0.1, min: 0, max: 1 },
};
const presets = { bright: { green: 0.9 } };
function pixel(x, y, u) { return [u.red, u.green, 0]; }`;

/** Each version of the loop, and how to tell that a page has taken it. */
const LOOPS = {
  whole: [loopWith('Whole'), /^Whole/],
  narrow: [loopWith('Narrow', { most: 0.1 }), /^Narrow/],
  shifted: [loopWith('Shifted', { usual: 0.4 }), /^Shifted/],
  broken: [`${loopWith('Broken')} +`, /Unexpected token/],
  cut: ['// Cut.'],
};
const SHADERS = {
  whole: `uniform float u_red, u_green;\n${shader('gl_FragColor = vec4(u_red, u_green, 0, 1);')}`,
  broken: 'void main() {',
};

const textIn = (page, file) =>
  editorOf(page, file)
    .locator('.cm-line')
    .allInnerTexts()
    .then((lines) => lines.join('\n'));
const storedSettings = async (page) => {
  const {
    v: _,
    size: __,
    ...rest
  } = Object.fromEntries(new URLSearchParams((await storedIn(page))[0].query));
  return rest;
};

async function secondTab(page) {
  await page.waitForURL(/#\/draft\//);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editorOf(other, 'sketch.ts').waitFor();
  return other;
}

async function newDraft(code = { cpu: LOOPS.whole[0], shader: SHADERS.whole }) {
  const page = await visit(linkTo({ ...code, shader: '' }));
  await write(page, 'shader.frag', code.shader);
  await becomes(page, AGREES);
  return page;
}

const tab = fc.constantFrom(0, 1);
const ACTION = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      tab,
      set: fc.constantFrom('red', 'green', 'seed'),
      to: fc.constantFrom(0, 2, 4, 6),
    }),
  },
  { weight: 4, arbitrary: fc.record({ tab, cpu: fc.constantFrom(...Object.keys(LOOPS)) }) },
  { weight: 2, arbitrary: fc.record({ tab, gpu: fc.constantFrom(...Object.keys(SHADERS)) }) },
  { weight: 2, arbitrary: fc.record({ tab, reload: fc.constant(true) }) },
  { weight: 1, arbitrary: fc.record({ tab, preset: fc.constant(true) }) },
);

it.each([1, 2])(
  'loses nothing that was set in random edits, breakages, reloads and two tabs: seed %d',
  async (seed) => {
    const first = await newDraft();
    const tabs = [first, await secondTab(first)];
    const model = { cpu: 'whole', gpu: 'whole', set: {} };

    const settle = async (page) => {
      const [text, sign] = LOOPS[model.cpu];
      await eventually(() => textIn(page, 'sketch.ts')).toBe(text);
      await eventually(() => textIn(page, 'shader.frag')).toBe(SHADERS[model.gpu]);
      if (model.cpu === 'broken') await remarksOn(page, 'cpu').toMatch(sign);
      else if (model.cpu !== 'cut') await eventually(() => page.title()).toMatch(sign);
      else await eventually(() => page.getByRole('button', { name: 'bright' }).count()).toBe(0);
      if (model.gpu === 'broken') await remarksOn(page, 'gpu').toMatch(/./);
    };
    const act = async ({ tab, set, to, cpu, gpu, reload, preset }) => {
      const page = tabs[tab];
      await settle(page);
      if (cpu) await write(page, 'sketch.ts', LOOPS[Object.assign(model, { cpu }).cpu][0]);
      if (gpu) await write(page, 'shader.frag', SHADERS[Object.assign(model, { gpu }).gpu]);
      if (reload) await page.reload();
      if (preset && (await page.getByRole('button', { name: 'bright' }).count()) && model.cpu === 'whole') {
        await press(page, 'bright');
        model.set = { ...(model.set.seed && { seed: model.set.seed }), 'u.green': '0.9' };
      }
      const fits = set !== 'red' || model.cpu === 'whole' || model.cpu === 'shifted';
      if (set && fits && (await control(page, set).count())) {
        const text = String(set === 'seed' ? to : to / 10);
        if (Number(await control(page, set).inputValue()) !== Number(text)) {
          await type(page, set, text);
          model.set[set === 'seed' ? set : `u.${set}`] = text;
        }
      }
      for (const each of tabs) await eventually(() => storedSettings(each)).toEqual(model.set);
    };

    for (const action of fc.sample(ACTION, { seed, numRuns: 30 })) await act(action);
    for (const mend of [{ cpu: 'whole' }, { gpu: 'whole' }]) await act({ tab: 0, ...mend });
    const { 'u.red': red = 0.1, 'u.green': green = 0.1, seed: chosen = 1 } = model.set;
    for (const page of tabs) {
      const shown = () =>
        Promise.all(['red', 'green', 'seed'].map((name) => control(page, name).inputValue().then(Number)));
      await eventually(shown).toEqual([red, green, chosen].map(Number));
    }
    expect(await storedIn(first)).toHaveLength(1);
  },
);

it('shows and saves settings while the shader is broken, and names those that wait', async () => {
  const page = await visit('#/fork/ramp?v=1&size=16&u.gain=2&seed=9');
  await write(page, 'shader.frag', SHADERS.broken);
  await page.waitForURL(/#\/draft\//);
  await page.reload();
  await eventually(() => control(page, 'gain').inputValue()).toBe('2');
  await type(page, 'bands', '7');

  const whole = await page.evaluate(
    () => JSON.parse(Object.values(localStorage).find((text) => text.includes('"code"'))).code.cpu,
  );
  await write(page, 'sketch.ts', whole.replace('max: 2', 'max: 1.5').replace('gain: 2', 'gain: 1'));
  await page.getByText('A setting is kept that this code does not take').waitFor();
  await write(page, 'sketch.ts', whole);
  await eventually(() => control(page, 'gain').inputValue()).toBe('2');
  expect(await storedSettings(page)).toEqual({ 'u.gain': '2', seed: '9', 'u.bands': '7' });

  await write(page, 'sketch.ts', GREY.cpu);
  await page.getByText('2 settings are kept').click();
  await press(page, 'Forget them');
  expect(await storedSettings(page)).toEqual({ seed: '9' });
});

it('shows no made-up control for a parameter of a loop that does not load', async () => {
  const page = await newDraft();
  await type(page, 'red', '0.6');
  await write(page, 'sketch.ts', LOOPS.broken[0]);
  await page.reload();
  await page.getByText('A setting is kept').waitFor();
  expect(await control(page, 'red').count()).toBe(0);
});

it('forks the moment that is playing', async () => {
  const page = await visit('#/sketch/ramp?size=16');
  await page.getByRole('button', { name: /^Play/ }).click();
  await eventually(() => control(page, 'time').inputValue().then(Number)).toBeGreaterThan(0.2);
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await editorOf(page, 'sketch.ts').waitFor();
  expect(Number(await control(page, 'time').inputValue())).toBeGreaterThan(0.2);
});

it('keeps the settings of a sketch that was only opened in its address', async () => {
  for (const hash of ['#/fork/ramp?size=16', linkTo(GREY)]) {
    const page = await visit(hash);
    await type(page, 'seed', '5');
    await type(page, 'seed', '6');
    await page.waitForURL(/seed=6/);
    await page.reload();
    expect([await control(page, 'seed').inputValue(), await storedIn(page)]).toEqual(['6', []]);
  }
});

it("leaves a tab's cursor and its undo to that tab", async () => {
  const page = await newDraft(GREY);
  const other = await secondTab(page);
  await editorOf(page, 'sketch.ts').press('ControlOrMeta+End');
  await page.keyboard.type('//a');
  await eventually(() => textIn(other, 'sketch.ts')).toBe(`${GREY.cpu}//a`);
  await editorOf(other, 'sketch.ts').press('ControlOrMeta+Home');
  await other.keyboard.insertText('/*b*/');
  await eventually(() => textIn(page, 'sketch.ts')).toBe(`/*b*/${GREY.cpu}//a`);
  await page.keyboard.type('c');
  await eventually(() => textIn(other, 'sketch.ts')).toBe(`/*b*/${GREY.cpu}//ac`);

  for (const _ of [1, 2, 3]) await other.keyboard.press('ControlOrMeta+z');
  await eventually(() => textIn(page, 'sketch.ts')).toBe(`${GREY.cpu}//ac`);
});

it("undoes a tab's own setting, and not another's", async () => {
  const page = await newDraft();
  const other = await secondTab(page);
  await type(page, 'red', '0.6');
  await eventually(() => control(other, 'red').inputValue()).toBe('0.6');
  await type(other, 'green', '0.8');
  await cornerOf(page, 'cpu').toEqual([153, 204, 0]);
  await press(page, 'Undo');
  expect(await storedSettings(page)).toEqual({ 'u.green': '0.8' });
});

it('says that a draft was deleted in another tab, and can keep it', async () => {
  const page = await newDraft();
  const other = await secondTab(page);
  await other.getByRole('link', { name: 'all sketches' }).click();
  await press(other, 'Delete Whole');
  await page.getByText('It was deleted in another tab.').waitFor();
  expect(await page.locator('.saved').textContent()).toBe('Not saved');
  await press(page, 'Keep it');
  // Its Undo would put the older version back.
  await other.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached' });
  await page.reload();
  await becomes(page, AGREES);
});

/** The page's calls to its workers wait for `release`, and are not timed. */
const holdingCalls = () => {
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (...args) {
    if (args[0]?.type === 'APPLY') held.push(() => postMessage.apply(this, args));
    else postMessage.apply(this, args);
  };
  window.setInterval = () => 0;
  window.release = () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
};

it('does not take code for endless because the page was left, or is open twice', async () => {
  const page = await visit(linkTo(GREY), { before: holdingCalls });
  const hasBegun = () =>
    page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('unfinished')));
  await hasBegun();
  await page.reload();
  await hasBegun();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await remarksOn(other, 'cpu').toMatch(/did not finish/);
  await page.evaluate(() => release());
  for (const each of [page, other]) await becomes(each, AGREES);
});
