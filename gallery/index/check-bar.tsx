import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../src/common/problem.ts';
import { entries } from '../common/catalogue.ts';
import { Icon } from '../parts/icon.tsx';
import { checks } from './checks.ts';
import { Tally } from './tally.tsx';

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
  const [device, problem] = [checks.device.value, checks.problem.value];
  if (!device && problem) return <>Nothing can be checked. {problem}</>;
  if (!device)
    return (
      <>
        Compares and times both sides, on <a href="#/device">this device</a>.
      </>
    );

  const how =
    problem ?? `At 512 × 512, on ${device.software ? 'a software renderer: ' : ''}${device.renderer}`;
  return (
    <>
      <Tally checks={checks} />
      <span class="renderer" title={how}>
        {how}
      </span>
    </>
  );
}
