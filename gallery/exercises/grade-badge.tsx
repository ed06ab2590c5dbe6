import type { ReadonlySignal } from '@preact/signals';
import { Icon, type IconName } from '../parts/icon.tsx';

const SHAPES = {
  'Not yet': 'minus',
  'Checking…': 'dots',
  Nearly: 'warning',
  Passed: 'match',
} satisfies Record<string, IconName>;

/** How an answer stands, in a word. */
export type Standing = keyof typeof SHAPES;

/** The verdict is on one picture, and can be "exact" for an answer that fails. This leads to the reasons. */
export function GradeBadge({ standing: { value } }: { standing: ReadonlySignal<Standing> }) {
  const showOutcome = () => document.querySelector('.feedback')?.scrollIntoView({ block: 'nearest' });
  return (
    <button type="button" class="badge grade" data-grade={value} onClick={showOutcome}>
      <Icon name={SHAPES[value]} />
      {value === 'Nearly' ? 'Nearly: see why' : value}
    </button>
  );
}
