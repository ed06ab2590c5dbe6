import { effect } from '@preact/signals';
import { type FolderApi, Pane } from 'tweakpane';
import { messageOf } from '../../../src/common/problem.ts';
import { type Param, type Point, takesPicture, type Value } from '../../../src/core/sketch/params.ts';
import {
  FRAME,
  formatSize,
  frameOf,
  MAX_PAGE_SIDE,
  parseSize,
  SEED,
  type State,
  TIME,
  timeOf,
} from '../../../src/core/state/state.ts';
import { readsMouse } from '../input/gestures.ts';
import type { Settings } from '../model/settings.ts';
import { type Field, fieldOf, TEXT_FIELD } from './fields.ts';
import { nameInputs } from './name-inputs.ts';
import { screenSize, sizeList, sizesOf } from './sizes.ts';
import { readTyping } from './typing.ts';

interface Control {
  name: string;
  about?: string;
  field: Field;
  get(state: State): Value;
  set(value: Value): void;
}

/** Builds the controls of a sketch from its schema. Gives the function that removes them. */
export function buildPane(
  container: HTMLElement,
  settings: Settings,
  showVariations: () => void,
): () => void {
  const [buttons, pane] = [new Pane({ container }), new Pane({ container })];
  const stops = [
    addButtons(buttons, settings, showVariations),
    addPicturesOnDemand(pane, settings),
    ...[...parameterControls(settings), ...canvasControls(settings)].map((control) =>
      bind(pane, control, settings),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    buttons.dispose();
    pane.dispose();
  };
}

/** Few sketches take a picture, so the buttons for that are fetched by those that do. */
function addPicturesOnDemand(pane: Pane, settings: Settings): () => void {
  const stops: (() => void)[] = [];
  let isGone = false;
  if (Object.values(settings.sketch.peek().info.params).some(takesPicture))
    import('./picture-buttons.ts').then(
      ({ addPictureButtons }) => isGone || stops.push(...addPictureButtons(pane, settings)),
    );
  return () => {
    isGone = true;
    for (const stop of stops) stop();
  };
}

function parameterControls(settings: Settings): Control[] {
  const params = Object.entries(settings.sketch.peek().info.params).filter(
    ([, param]) => !takesPicture(param),
  );
  return params.map(([name, param]) => ({
    name,
    about: param.about,
    field: fieldOf(name, param),
    // Just after a save the state may be that of another schema.
    get: (state) => state.values[name] ?? param.default,
    set: (value) => settings.adjustValue(name, value),
  }));
}

function canvasControls(settings: Settings): Control[] {
  const { info } = settings.sketch.peek();
  const builtIn = (name: 'seed' | 'time' | 'mouse', param: Param, about: string): Control => {
    const field = fieldOf(name, param);
    // Their ranges are far too wide for a slider.
    const options = name === 'mouse' ? field.options : { ...field.options, max: undefined };
    return {
      name,
      about,
      field: { ...field, options },
      get: (state) => state[name],
      set: (value) => settings.adjust({ [name]: value as number | Point }),
    };
  };
  const setSize = (text: Value) =>
    settings.adjust(
      text === 'screen' ? screenSize(settings.state.peek()) : parseSize(text as string, MAX_PAGE_SIDE),
    );
  const mouse: Param = { type: 'point', default: [0, 0], min: 0, max: MAX_PAGE_SIDE };
  const frame: Control = {
    ...builtIn('time', FRAME, 'The picture after this many calls of draw().'),
    name: 'frame',
    get: (state) => frameOf(state.time),
    set: (value) => settings.adjust({ time: timeOf(value as number) }),
  };
  const clock = info.hasFrames ? frame : builtIn('time', TIME, 'The moment that is painted, in seconds.');
  const sizes = sizesOf(info);
  return [
    builtIn('seed', SEED, 'Another seed gives another picture of the same kind.'),
    ...(info.still ? [] : [clock]),
    ...(readsMouse(settings) ? [builtIn('mouse', mouse, 'Drag on a picture to move it.')] : []),
    {
      name: 'size',
      about: info.hasFrames
        ? 'It takes the place of the numbers in createCanvas().'
        : 'How many pixels both sides paint.',
      field: { ...TEXT_FIELD, options: { options: sizeList(sizes) } },
      get: (state) => sizes.find((size) => size === formatSize(state)) ?? 'other',
      set: (value) => value !== 'other' && setSize(value),
    },
    {
      name: 'pixels',
      about: `Any size up to ${MAX_PAGE_SIDE} a side, such as 800x600.`,
      field: TEXT_FIELD,
      get: formatSize,
      set: setSize,
    },
  ];
}

/** Tweakpane clamps what it is bound to and reports that as a change, so it only ever gets a copy. */
function bind(folder: FolderApi, { name, about, field, get, set }: Control, settings: Settings): () => void {
  const copy = { value: field.toPane(get(settings.state.peek())) };
  const binding = folder.addBinding(copy, 'value', { ...field.options, label: name });
  nameInputs(binding.element, name, about);
  readTyping(binding, field, settings);

  let isRefreshing = false;
  let shown: string | undefined;
  const refresh = (value: Value) => {
    shown = String(value);
    copy.value = field.toPane(value);
    isRefreshing = true;
    binding.refresh();
    isRefreshing = false;
  };

  let isTyped = true;
  const noteInput = ({ type }: Event) => {
    isTyped = type !== 'pointerdown';
  };
  for (const type of ['pointerdown', 'keydown', 'input'])
    binding.element.addEventListener(type, noteInput, true);

  binding.on('change', ({ value, last }) => {
    if (isRefreshing) return;
    try {
      set(field.fromPane(value, isTyped));
    } catch (error) {
      settings.notice.value = { title: 'That value was ignored', lines: [messageOf(error)] };
    }
    if (last) settings.commit();
    // The state may have rounded or refused the value. Tweakpane is still busy with it now.
    queueMicrotask(() => refresh(get(settings.state.peek())));
  });
  return effect(() => {
    const value = get(settings.state.value);
    if (String(value) !== shown) queueMicrotask(() => refresh(get(settings.state.peek())));
  });
}

/** They have a pane of their own, which the style sheet lays out as one row. */
function addButtons(row: Pane, settings: Settings, showVariations: () => void): () => void {
  row.element.classList.add('buttons');
  row.addButton({ title: 'Randomise' }).on('click', () => settings.randomise());
  row.addButton({ title: 'Variations' }).on('click', showVariations);
  row.addButton({ title: 'Reset' }).on('click', () => settings.reset());
  const undo = row.addButton({ title: 'Undo' }).on('click', () => settings.undo());
  return effect(() => {
    undo.disabled = !settings.canUndo.value;
  });
}
