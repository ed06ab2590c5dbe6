import type { Outcome } from '../../src/core/parity/verdict.ts';
import { Icon, type IconName } from './icon.tsx';

/** A verdict, or the reason that there is none yet. */
export type Status =
  | Outcome
  | 'match, drifted'
  | 'preparing'
  | 'stepping'
  | 'checking'
  | 'playing'
  | 'stopped'
  | 'unchecked'
  | 'not ported yet';

const SHAPES: Record<Status, IconName> = {
  exact: 'exact',
  match: 'match',
  'match, drifted': 'drift',
  mismatch: 'close',
  inconclusive: 'unsure',
  error: 'warning',
  preparing: 'dots',
  stepping: 'dots',
  checking: 'dots',
  playing: 'play',
  stopped: 'pause',
  unchecked: 'minus',
  'not ported yet': 'minus',
};

/** Always a word and a shape, never a colour alone. */
export function Badge({ status }: { status: Status }) {
  return (
    <span class="badge" data-status={status}>
      <Icon name={SHAPES[status]} />
      {status}
    </span>
  );
}
