import '../../styles/debugger.css';
import { fromSharedState } from '../../../src/core/parity/cells.ts';
import type { Comparison } from '../../../src/core/parity/verdict.ts';
import { asShown } from '../../../src/core/shown.ts';
import { BACKENDS } from '../../../src/core/side.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import { blame } from '../../../src/tools/diagnosis/third-picture.ts';
import { counted } from '../../common/counted.ts';
import { Button } from '../../parts/button.tsx';
import { openPanel } from '../model/open-panel.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { Picture } from './picture.tsx';
import { useFound } from './use-found.ts';
import { valuesOf } from './words.ts';

const NAMES = { cpu: 'The loop', simd: 'The shader on the CPU', gpu: 'The shader on the GPU' };
const TITLES = {
  port: 'A porting mistake',
  hardware: 'A hardware difference',
  rounding: 'A faithful port that float32 cannot hold',
  sensitive: 'A shader that is sensitive to rounding',
};

/** For a mismatch: the shader run on the CPU stands between the two sides, and shows which of them it takes after. */
export function ThreePictures({ model, comparison }: ModelProps & { comparison: Comparison }) {
  const { settings } = model;
  const { engine } = model.runtime;
  const { value, problem, isCurrent } = useFound(model, async (scene, signal) => {
    const found = await blame(engine, scene, comparison, signal);
    if (!found) return undefined;
    const compared = await fromSharedState(scene, signal);
    const pictures = BACKENDS.map((backend) =>
      asShown(compared, engine.side(scene.pair, backend)).paint(found.window, signal),
    );
    return { ...found, pictures: await Promise.all(pictures) };
  });
  if (isCurrent && !value && !problem) return null;
  if (!isCurrent || !value)
    return (
      <p class="aside" role="status">
        {isCurrent
          ? `The shader could not be run on the CPU. ${problem}`
          : 'Running the shader on the CPU, as a third picture…'}
      </p>
    );

  const { kind, message, window, worst, pictures, fromReference, fromGpu } = value;
  // A GPU's sine may by luck be the CPU's, which does not make the hash a porting mistake.
  const isHash = model.frame.value.findings.value.some((finding) => finding.kind === 'sine-hash');
  const marked: Point = [worst.x - window.x, worst.y - window.y];
  const at = (marked[1] * window.width + marked[0]) * 4;
  const debug = () => openPanel(settings, 'debug', { pixel: [worst.x, worst.y] });
  return (
    <div class="aside three">
      <strong>{TITLES[isHash ? 'sensitive' : kind]}</strong>{' '}
      <span class="place">
        {window.width} × {window.height} pixels, with the worst one marked
      </span>
      {!isHash && <p>{message}</p>}
      <div class="triptych">
        {BACKENDS.map((backend, index) => (
          <>
            {index > 0 && <Relation mismatches={index === 1 ? fromReference : fromGpu} />}
            <figure>
              <Picture
                label={NAMES[backend]}
                size={window}
                painted={{ region: window, values: pictures[index] }}
                marked={marked}
              />
              <figcaption>
                {NAMES[backend]} <code>{valuesOf([...pictures[index].subarray(at, at + 4)])}</code>
              </figcaption>
            </figure>
          </>
        ))}
      </div>
      <div class="evidence">
        <Button label="Debug the worst pixel" onClick={debug} />
        <Button label="Check for other GPUs" onClick={() => openPanel(settings, 'lint')} />
      </div>
    </div>
  );
}

function Relation({ mismatches }: { mismatches: number }) {
  return (
    <p class="relation" data-agrees={mismatches === 0}>
      <strong>{mismatches === 0 ? '=' : '≠'}</strong>{' '}
      {mismatches === 0 ? 'agree' : `in ${counted(mismatches, 'pixel')}`}
    </p>
  );
}
