import { useEffect } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import type { Checks } from './checks.ts';

interface CheckButtonProps {
  checks: Checks;
  label: string;
  work(signal: AbortSignal): Promise<void>;
}

/** Starts and stops the checks. Leaving the page stops them too. */
export function CheckButton({ checks, label, work }: CheckButtonProps) {
  useEffect(() => () => checks.stop(), []);
  if (checks.isRunning.value)
    return <Button class="primary" icon="pause" label="Stop checking" onClick={() => checks.stop()} />;
  return <Button class="primary" icon="match" label={label} onClick={() => checks.run(work)} />;
}

/** How many of the sketches that were checked agree, and what is left to do. */
export function Tally({ checks }: { checks: Checks }) {
  const { checked, unported, agreeing, unchecked, untimed } = checks.tally();
  const isRunning = checks.isRunning.value;
  if (checked === 0) return <>{isRunning ? 'Checking' : 'No sketch was checked'}</>;
  const not = isRunning ? 'still to be' : 'not';
  return (
    <>
      <strong>
        {agreeing} of {checked} agree
      </strong>
      {unported > 0 && `, ${unported} not ported yet`}
      {unchecked > 0 ? `, ${unchecked} ${not} checked` : untimed > 0 && `, ${untimed} ${not} timed`}
    </>
  );
}
