// Tweakpane drops what it cannot read, and clamps what is out of range, both without a word.
import type { BindingApi } from '@tweakpane/core';
import { parseColour, parseNumber } from '../../../src/core/sketch/literals.ts';
import { refusal } from '../../../src/core/sketch/values.ts';
import type { Settings } from '../model/settings.ts';
import type { Field } from './fields.ts';

/** Lets a control's numbers and colours be typed as in a link, and tells of any that are not taken as they are. */
export function readTyping(binding: BindingApi, { takes }: Field, { notice }: Settings): void {
  if (takes === undefined) return;
  let hasChanged = false;
  binding.on('change', () => {
    hasChanged = true;
  });

  let told: typeof notice.value;
  const read = ({ target: input }: Event) => {
    if (!(input instanceof HTMLInputElement)) return;
    const text = input.value;
    const isNumber = input.closest('.tp-txtv-num') !== null;
    const value = isNumber ? parseNumber(text) : parseColour(text);
    const isRead = value !== undefined && !Number.isNaN(value);
    if (isRead) input.value = String(value);
    hasChanged = false;

    // By then Tweakpane has had its turn, and shows what came of it. It also reads such as 1/3 and rgb(0, 128, 0).
    setTimeout(() => {
      const isTaken = isRead ? !isNumber || isShown(value as number, input.value) : hasChanged;
      if (isTaken && notice.value !== told) return;
      const wanted = isNumber && input.closest('.tp-coltxtv') ? "a number in its model's range" : takes;
      const { message } = refusal(input.getAttribute('aria-label') as string, wanted, text, isNumber);
      const title = isRead ? `The nearest value is ${input.value}` : 'That value was ignored';
      notice.value = told = isTaken ? undefined : { title, lines: [message] };
    });
  };
  binding.element.addEventListener('change', read, true);
}

/** But for the digits that a field leaves out. */
const isShown = (value: number, shown: string): boolean =>
  Math.abs(value - Number(shown)) <= 1e-9 * Math.abs(value);
