import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../src/problem.ts';
import { entries } from '../catalogue.ts';
import { Icon } from '../parts/icon.tsx';
import { checks } from './checks.ts';

/** The button that checks every sketch, and how far it has come. */
export function CheckBar() {
  const run = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => run.current?.abort(), []);

  const start = async () => {
    run.current = new AbortController();
    const { signal } = run.current;
    checks.clear();
    checks.isRunning.value = true;
    try {
      const { checkAll } = await import('./check-all.ts');
      await checkAll(entries.value, checks, signal);
    } catch (error) {
      checks.problem.value = messageOf(error);
    }
    checks.isRunning.value = false;
  };

  const isRunning = checks.isRunning.value;
  return (
    <div class="check-bar">
      <button type="button" class="button primary" onClick={isRunning ? () => run.current?.abort() : start}>
        <Icon name={isRunning ? 'pause' : 'match'} />
        {isRunning ? 'Stop checking' : 'Check every sketch'}
      </button>
      <p role="status">
        <Summary />
      </p>
    </div>
  );
}

function Summary() {
  if (checks.problem.value) return <>Nothing can be checked. {checks.problem}</>;
  const device = checks.device.value;
  if (!device)
    return (
      <>
        Compares and times both sides, on <a href="#/device">this device</a>.
      </>
    );

  const all = entries.value;
  const agreeing = all.filter((entry) => ['exact', 'match'].includes(checks.of(entry)?.status ?? ''));
  return (
    <>
      <strong>
        {agreeing.length} of {all.length} agree
      </strong>{' '}
      at 512 × 512{device.software && ', on a software renderer'}
      <span class="renderer" title={device.renderer}>
        {device.renderer}
      </span>
    </>
  );
}
