// What a sketch reads from outside itself: chance, clocks, the mouse, its controls and its page.
import { expect, test } from 'vitest';
import { draw, drawProject, pageWith, projectOf, toldBy } from './running.ts';

test('a frame depends on the seed alone, however it is reached', async () => {
  const code = `function setup() { createCanvas(4, 1); }
    function draw() {
      loadPixels();
      [random(), noise(frameCount / 3), Math.random(), randomGaussian(0.5, 0.1)].forEach((value, x) =>
        pixels.set([pixels[4 * x] + 20 * value, 255 * value, (Date.now() + millis()) % 255, 255], 4 * x));
      updatePixels();
    }`;
  const stepped = projectOf(code);
  const second = await drawProject(stepped, 2);
  const [fifth, direct, other] = [
    await drawProject(stepped, 5),
    await draw(code, 5),
    await draw(code, 5, { seed: 2 }),
  ];
  expect(fifth.bytes).toEqual(direct.bytes);
  for (const x of [0, 1, 2, 3])
    for (const unlike of [second, other]) expect(unlike.at(x)).not.toEqual(fifth.at(x));
  expect(fifth.hasOutlines).toBe(false);
});

test('clocks and timers follow the frame', async () => {
  const code = `const counts = { interval: 0, animation: 0, naps: 0, once: [] };
    const nap = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    async function setup() {
      await nap(60000);
      frameRate(5);
      setInterval(() => counts.interval++, 100);
      setTimeout(() => counts.once.push(frameCount, millis()), 40);
      clearTimeout(setTimeout(() => counts.once.push('cleared'), 1));
      (function again() { requestAnimationFrame(() => { counts.animation++; again(); }); })();
      (async () => { for (;;) { await nap(5); counts.naps++; } })();
    }
    function draw() {
      if (frameCount === 61)
        tell({ ...counts, clocks: [millis(), performance.now(), 60 * deltaTime, frameRate()].map(Math.round),
          date: [year(), hour(), second(), Date().includes('2000')] });
    }`;
  expect(await toldBy(code, 61)).toEqual({
    ...{ interval: 10, animation: 60, naps: 200, once: [3, 40] },
    clocks: [1000, 1000, 1000, 60],
    date: [2000, 0, 1, true],
  });
});

test('a sketch that does not loop is drawn once, and again when it asks', async () => {
  const code = `function setup() { createCanvas(1, 1); noLoop(); setTimeout(redraw, 40); }
    function draw() { background(frameCount); redraw(); point(9, 9); }`;
  const project = projectOf(code);
  const drawn = [await drawProject(project, 3), await drawProject(project, 1000)];
  expect(drawn.map(({ at, hasStopped, hasOutlines }) => [at(0)[0], hasStopped, hasOutlines])).toEqual([
    [1, false, true],
    [2, true, true],
  ]);
});

test('the mouse and the size come from the state, at a density of 1', async () => {
  const code = `function setup() { createCanvas(100, 100); pixelDensity(2); }
    function draw() {
      loadPixels();
      let old; switch (mouseButton) { case LEFT: old = 'left'; }
      tell([width, height, pixels.length, mouseX, mouseY, pmouseY, mouseIsPressed,
        mouseButton.left, mouseButton === LEFT, RIGHT == mouseButton, old]);
    }`;
  const setting = { size: { width: 8, height: 6 }, mouse: [3, 2], mouseIsPressed: true };
  expect(await toldBy(code, 1, setting)).toEqual([8, 6, 192, 3, 4, 4, true, true, true, false, 'left']);
});

const CONTROLS = `const params = {
    cells: 20, // 4..40
    ink: '#102030', on: true, label: 'text',
  };
  const ui = {}, heard = [], rows = [];
  let fine, plain, grid, kind, shape, tone;
  function setup() {
    ui.size = createSlider(0, 8, 4.6).position(0, 0).attribute('max', 10);
    fine = createSlider(-1, 1, 0.25, 0);
    for (let i = 0; i < 2; i++) rows[i] = createSlider(0, 1, 0.5, 0.1);
    plain = createSlider(0, 255);
    grid = createCheckbox('Grid', true);
    kind = createSelect(); kind.option('One', 1); kind.option('two'); kind.selected('two');
    shape = createRadio(); shape.option('dot', 'A dot'); shape.option('bar'); shape.selected('dot');
    tone = createColorPicker('orange');
    grid.changed(function () { heard.push(this.checked()); });
    ui.size.input(() => heard.push(ui.size.value()));
    heard.push(fine.value());
  }
  const values = () => [params.cells, params.ink, params.on, ui.size.value(), fine.value(), rows.map((each) => each.value()),
    grid.checked(), kind.value(), kind.elt.selectedIndex, shape.value(), shape.selected().value, red(tone.color()), heard];`;

test('every kind of control is described by what setup makes of it', async () => {
  const { controls } = await draw(CONTROLS);
  const row = { type: 'number', default: 0.5, min: 0, max: 1, step: 0.1 };
  expect(controls).toEqual({
    size: { type: 'integer', default: 5, min: 0, max: 10, step: 1 },
    fine: { type: 'number', default: 0.25, min: -1, max: 1 },
    ...{ rows: row, rows2: row },
    plain: { type: 'integer', default: 50, min: 0, max: 255, step: 1 },
    grid: { type: 'boolean', default: true },
    kind: { type: 'choice', options: ['1', 'two'], default: 'two' },
    shape: { type: 'choice', options: ['dot', 'bar'], default: 'dot' },
    tone: { type: 'colour', default: '#ffa500' },
  });
});

test('moved controls have their values from the start, and their listeners hear of them', async () => {
  const values = {
    cells: 7,
    ink: '#ffffff',
    on: false,
    size: 9,
    fine: -0.5,
    rows2: 0.1,
    grid: false,
    kind: '1',
    shape: 'bar',
    tone: '#330000',
  };
  expect(await toldBy(`${CONTROLS} function draw() { tell(values()); }`, 1, { values })).toEqual([
    ...[7, '#ffffff', false, 9, -0.5, [0.5, 0.1], false, '1', 0, 'bar', 'bar', 51],
    [-0.5, 9, false],
  ]);
});

test("other calls on the page do no harm, and the page's own elements are there", async () => {
  const body = `<div id="holder"></div><input id="n" type="range" value="3"><input id="c" type="checkbox" checked>
    <select id="s"><option>a</option><option value="b" selected>B</option></select>`;
  const told = await toldBy({
    'index.html': pageWith(['sketch.js'], body),
    'sketch.js': `let clicks = 0, isReady = false;
      document.addEventListener('DOMContentLoaded', () => { isReady = true; });
      function setup() {
        createCanvas(document.getElementById('holder').offsetWidth, windowHeight / 2).parent('holder').mousePressed(() => {});
        const button = createButton('Go').size(80, 20).position(5, 5).style('color', 'red').class('a').center().hide();
        button.elt.addEventListener('click', () => clicks++);
        button.elt.click(); button.elt.dispatchEvent(new Event('click')); button.elt.scrollIntoView(); button.elt.focus();
        createP('<b>text</b>').html('more', true); createA('a', 'b'); createFileInput(() => {}); createDiv().draggable().remove();
        createImg('https://pictures.example/logo.png', 'Logo');
        describe('A test'); textOutput(); cursor(HAND); noCursor(); fullscreen(true); saveCanvas('a'); requestPointerLock();
        createWriter('a.txt').close(); alert('a'); print('a'); getURLParams(); document.title = 'A'; window.close();
        storeItem('kept', 4); const kept = getItem('kept'); clearStorage();
        tell([isReady, width, height, clicks, button.width, createInput('word').value(), kept, getItem('kept'),
          select('#n').value(), select('#c').checked(), select('#s').value()]);
      }`,
  });
  expect(told).toEqual([true, 512, 256, 2, 80, 'word', 4, null, 3, true, 'b']);
});

test('an element makes text of whatever it is given as markup', async () => {
  const told = await toldBy(`function setup() {
    const { elt } = createP();
    elt.insertAdjacentHTML('beforeend', 3);
    tell([elt.innerHTML, createP(0.5).html(), ...[12, false, [1, 2], null].map((value) => createDiv().html(value).html())]);
  }`);
  expect(told).toEqual(['3', '0.5', '12', 'false', '1,2', '']);
});

test('a colour has its levels in any mode, as in p5 1.x', async () => {
  const told = await toldBy(`function setup() {
    const plain = color(10, 20, 30, 40);
    colorMode(HSB);
    tell([plain.levels, color(120, 100, 100).levels]);
  }`);
  expect(told).toEqual([
    [10, 20, 30, 40],
    [0, 255, 0, 255],
  ]);
});
