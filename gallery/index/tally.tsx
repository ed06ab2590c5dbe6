import { entries } from '../common/catalogue.ts';
import type { Checks } from './checks.ts';

/** How many of the sketches that were checked agree, and what is left to do. */
export function Tally({ checks }: { checks: Checks }) {
  const { checked, agreeing, unchecked, untimed } = checks.tally(entries.value);
  const isRunning = checks.isRunning.value;
  if (checked === 0) return <>{isRunning ? 'Checking' : 'No sketch was checked'}</>;
  const not = isRunning ? 'still to be' : 'not';
  return (
    <>
      <strong>
        {agreeing} of {checked} agree
      </strong>
      {unchecked > 0 ? `, ${unchecked} ${not} checked` : untimed > 0 && `, ${untimed} ${not} timed`}
    </>
  );
}
