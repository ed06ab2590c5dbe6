import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseNumber } from '../../core/sketch/literals.ts';
import type { Choices } from '../../core/state/choices.ts';
import { MAX_SIDE, parseSize } from '../../core/state/state.ts';
import { DRIVERS, type Driver } from '../node/remote/browser.ts';

export interface StateFlags extends Choices {
  driver: Driver;
}

/** The flags that choose a state, and the driver. */
export function addStateFlags(command: Command): Command {
  return command
    .option(
      '--size <WxH>',
      `size in pixels, up to ${MAX_SIDE} a side (default: the sketch's own, or 512x512)`,
      checkSize,
    )
    .option('--seed <n>', 'seed (default: 1)')
    .option('--time <seconds>', 'time (default: 0)')
    .option(
      '--frame <n>',
      'the picture after the nth draw, in place of a time; frames are 1/60 s apart (default: 1)',
    )
    .option('--mouse <x,y>', 'mouse position in pixels from the bottom left, or x,y,pressed (default: 0,0)')
    .option('--preset <name>', 'start from a preset')
    .option('--set <name=value>', 'set a parameter or a uniform; repeat for more', addSetting)
    .option('--stage <name>', 'take a stage in place of the picture')
    .addOption(
      new Option('--driver <name>', 'what runs the shader')
        .choices(DRIVERS)
        .default('auto')
        .env('DIPTYCH_DRIVER'),
    );
}

/** Refuses a bad size before anything is started. */
function checkSize(text: string): string {
  parseSize(text, MAX_SIDE);
  return text;
}

function addSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return { ...earlier, [name]: value };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}
