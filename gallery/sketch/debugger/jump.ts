import { signal } from '@preact/signals';
import type { Finding } from '../../../src/common/problem.ts';
import { openPanel } from '../model/open-panel.ts';
import type { Settings } from '../model/settings.ts';
import type { Place } from './run.ts';

/** The line at which the debugger is to open next, and after how many runs of it. */
export const wantedLine = signal<Place & { turn?: number }>();

/** Opens the debugger at a finding's pixel, line and turn. */
export function debugAt(settings: Settings, { file, line, pixel, turn }: Finding): void {
  wantedLine.value = file && line ? { file, line, turn } : undefined;
  openPanel(settings, 'debug', { pixel });
}
