import { signal } from '@preact/signals';
import type { Place } from './run.ts';

/** The line at which the debugger is to open next. */
export const wantedLine = signal<Place>();
