import { patterns } from '../common/catalogue.ts';
import { CheckButton, Tally } from './check-controls.tsx';
import { checks } from './checks.ts';

const checkAll = async (signal: AbortSignal) => (await import('./check-all.ts')).checkAll(checks, signal);

/** The button that checks every sketch, and how far it has come. */
export function CheckBar() {
  return (
    <div class="check-bar">
      <CheckButton checks={checks} label="Check every sketch" work={checkAll} />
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

  const which = patterns.value.some(({ plain }) => plain) ? 'Finished versions at' : 'At';
  const size = patterns.value.some(({ isP5 }) => isP5) ? 'their own sizes' : '512 × 512';
  const how =
    problem ?? `${which} ${size}, on ${device.software ? 'a software renderer: ' : ''}${device.renderer}`;
  return (
    <>
      <Tally checks={checks} />
      <span class="renderer" title={how}>
        {how}
      </span>
    </>
  );
}
