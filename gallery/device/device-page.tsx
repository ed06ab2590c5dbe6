import '../styles/device.css';
import { SAMPLES } from '../../src/tools/accuracy/measure.ts';
import { CheckButton, Tally } from '../index/check-controls.tsx';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { Page } from '../shell/page.tsx';
import { AccuracyTable } from './accuracy-table.tsx';
import { SketchTable } from './sketch-table.tsx';
import { ALL_BUILT_INS, accuracies, checks, isComplete, report, survey } from './survey.ts';

function saveReport(): void {
  const text = JSON.stringify(report(), null, 2);
  download(new File([text, '\n'], 'diptych-device.json', { type: 'application/json' }));
}

export function DevicePage() {
  const device = checks.device.value;
  return (
    <Page title="Check this device">
      <div class="device-intro">
        <p>
          Every GPU rounds in its own way. This measures how far each of its built-in functions is from the
          truth, and then compares and times every sketch. Nothing leaves this device.
        </p>
        <div class="chips">
          <CheckButton checks={checks} label="Check this device" work={survey} />
          <Button icon="save" label="Save the report" disabled={!device} onClick={saveReport} />
        </div>
        <div class="device-summary" role="status">
          <p>
            <Progress />
          </p>
          <p>
            {device?.renderer}
            {device?.software && '. This is a software renderer: shaders run on the CPU.'}
          </p>
        </div>
      </div>
      <div class="device">
        <section aria-labelledby="sketches-title">
          <h2 id="sketches-title">Sketches</h2>
          <p>
            Each in its default state. The times are the loop's on all threads, or a p5 sketch's on one, and
            the shader's draw. Preparing, and a grid's steps, are in neither. A plain version is checked on
            its own page.
          </p>
          <SketchTable checks={checks} />
        </section>
        <section aria-labelledby="built-ins-title">
          <h2 id="built-ins-title">Built-in functions</h2>
          <p>
            Errors against float64, at {SAMPLES.toLocaleString('en')} points each. One ULP is the gap between
            neighbouring float32 values, so 0.5 is perfect. Where a result nears zero, a tiny error is many
            ULP.
          </p>
          <AccuracyTable accuracies={accuracies.value} />
        </section>
      </div>
    </Page>
  );
}

function Progress() {
  const [isRunning, problem] = [checks.isRunning.value, checks.problem.value];
  if (!checks.device.value) return problem ? `This device cannot be checked. ${problem}` : 'Not checked yet.';
  if (isRunning && accuracies.value.size < ALL_BUILT_INS.length) return 'Measuring the built-in functions…';

  const doing = () => {
    if (isComplete()) return 'Done.';
    if (!isRunning) return problem ?? 'Stopped before the end.';
    return checks.tally().unchecked > 0 ? 'Comparing the sketches…' : 'Timing the sketches…';
  };
  return (
    <>
      <Tally checks={checks} />. {doing()}
    </>
  );
}
