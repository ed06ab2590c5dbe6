import '../styles/device.css';
import { useEffect } from 'preact/hooks';
import { SAMPLES } from '../../src/tools/accuracy/measure.ts';
import { entries } from '../common/catalogue.ts';
import { Tally } from '../index/tally.tsx';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../shell/page.tsx';
import { AccuracyTable } from './accuracy-table.tsx';
import { SketchTable } from './sketch-table.tsx';
import { ALL_BUILT_INS, Survey } from './survey.ts';

// Kept outside the page, so that coming back from a sketch finds the results still there.
const survey = new Survey();

function saveReport(): void {
  const text = JSON.stringify(survey.report(entries.value), null, 2);
  download(new File([text, '\n'], 'diptych-device.json', { type: 'application/json' }));
}

export function DevicePage() {
  useEffect(() => () => survey.stop(), []);
  const { isRunning, device } = survey.checks;
  return (
    <Page title="Check this device">
      <div class="device-intro">
        <p>
          Every GPU rounds in its own way. This measures how far each of its built-in functions is from the
          truth, and then compares and times every sketch. Nothing leaves this device.
        </p>
        <div class="chips">
          <button
            type="button"
            class="button primary"
            onClick={() => (isRunning.value ? survey.stop() : survey.start(entries.value))}
          >
            <Icon name={isRunning.value ? 'pause' : 'match'} />
            {isRunning.value ? 'Stop checking' : 'Check this device'}
          </button>
          <Button icon="save" label="Save the report" disabled={!device.value} onClick={saveReport} />
        </div>
        <div class="device-summary" role="status">
          <p>
            <Progress />
          </p>
          <p>
            {device.value?.renderer}
            {device.value?.software && '. This is a software renderer: shaders run on the CPU.'}
          </p>
        </div>
      </div>
      <div class="device">
        <section aria-labelledby="sketches-title">
          <h2 id="sketches-title">Sketches</h2>
          <p>
            Each in its default state. The times are the loop's on all threads, and the shader's draw.
            Preparing, and a grid's steps, are in neither.
          </p>
          <SketchTable checks={survey.checks} />
        </section>
        <section aria-labelledby="built-ins-title">
          <h2 id="built-ins-title">Built-in functions</h2>
          <p>
            Errors against float64, at {SAMPLES.toLocaleString('en')} points each. One ULP is the gap between
            neighbouring float32 values, so 0.5 is perfect. Where a result nears zero, a tiny error is many
            ULP.
          </p>
          <AccuracyTable accuracies={survey.accuracies.value} />
        </section>
      </div>
    </Page>
  );
}

function Progress() {
  const { checks, accuracies } = survey;
  const [isRunning, problem] = [checks.isRunning.value, checks.problem.value];
  if (!checks.device.value)
    return <>{problem ? `This device cannot be checked. ${problem}` : 'Not checked yet.'}</>;
  if (isRunning && accuracies.value.size < ALL_BUILT_INS.length)
    return <>Measuring the built-in functions…</>;

  const doing = () => {
    if (survey.isComplete(entries.value)) return 'Done.';
    if (!isRunning) return problem ?? 'Stopped before the end.';
    return checks.tally(entries.value).unchecked > 0 ? 'Comparing the sketches…' : 'Timing the sketches…';
  };
  return (
    <>
      <Tally checks={checks} />. {doing()}
    </>
  );
}
