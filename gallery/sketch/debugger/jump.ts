import { signal } from '@preact/signals';
import type { Finding } from '../../../src/common/problem.ts';
import { openPanel } from '../model/open-panel.ts';
import type { Settings } from '../model/settings.ts';
import type { Place } from './run.ts';

/** The line at which the debugger is to open next, and after how many runs of it. */
export const wantedLine = signal<Place & { turn?: number }>();

/** The buffer whose pass the debugger looks into, in place of the picture's. */
export const wantedPass = signal<string>();

/** Opens the debugger at a finding's pixel, line and turn. */
export function debugAt(settings: Settings, { file, line, pixel, turn, buffer }: Finding): void {
  wantedLine.value = file && line ? { file, line, turn } : undefined;
  wantedPass.value = buffer;
  openPanel(settings, 'debug', { pixel });
}
