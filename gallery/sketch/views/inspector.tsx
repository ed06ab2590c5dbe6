import { toleranceOf } from '../../../src/core/parity/check.ts';
import { inspect, type Reading } from '../../../src/core/parity/inspect.ts';
import type { Scene } from '../../../src/core/scene.ts';
import type { Stage } from '../../../src/core/sketch/define.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import { NO_PIXEL } from '../../../src/core/state/view.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { TableHead } from '../../parts/table-head.tsx';
import { useAnswer } from '../../runtime/use-answer.ts';
import { hasPanel, openPanel } from '../model/open-panel.ts';
import type { ModelProps } from '../model/sketch-model.ts';

/** Every stage at the chosen pixel, on both sides. It leads to the debugger, if the page `hasPanels`. */
export function Inspector({ model, hasPanels = true }: ModelProps & { hasPanels?: boolean }) {
  const { settings } = model;
  const pixel = settings.pixel.value;
  const scene = model.frame.value.scene.value;
  const read = async (scene: Scene, [x, y]: Point, signal: AbortSignal) => ({
    stages: scene.pair.info.stages,
    readings: await inspect(scene, x, y, toleranceOf(scene.pair), signal),
  });
  const work = scene && pixel && ((signal: AbortSignal) => read(scene, pixel, signal));
  // As text, so that panning, which makes a new but equal point, reads nothing again.
  const { value, problem, isCurrent } = useAnswer(work, [scene, String(pixel)]);
  if (!pixel) return null;

  const { stages, readings = [] } = value ?? {};
  const { reference, candidate } = model.frame.value.pair;
  const shader = model.renderer.whyNoGpu.value ? 'SIMD' : 'GPU';
  const sides = [...(reference ? ['CPU'] : []), ...(candidate ? [shader] : [])];
  const close = () => settings.look({ pixel: NO_PIXEL });
  const debug = () => openPanel(settings, 'debug');
  const isOnOutline = model.frame.value.isOnOutline(pixel);
  const first = readings.find(({ differs }) => differs);

  // An earlier reading keeps the table's shape, but its numbers are hidden.
  const rowOf = (reading: Reading) => {
    const { stage: name, pairs, differs } = reading;
    const stage = name === undefined ? undefined : stages?.[name];
    const colours = [reading.reference, reading.candidate].slice(0, sides.length);
    const numbers = colours.map((colour, side) => numbersOf(colour, pairs[side], stage).join('\n'));
    const isNear = !differs && new Set(numbers).size > 1;
    return (
      <tr key={name ?? ''} data-differs={isCurrent && differs && !isOnOutline}>
        <th scope="row">
          {name ?? 'picture'}
          {isCurrent && isNear && <span class="near"> ≈</span>}
          {isCurrent && differs && (
            <span class="differs">
              {isOnOutline ? 'on an outline' : `≠ ${reading === first ? 'first ' : ''}over tolerance`}
            </span>
          )}
        </th>
        {colours.map((colour, side) => (
          <td key={side}>
            <div>
              <span class="swatch" style={{ background: cssOf(colour) }} />
              {numbers[side]}
            </div>
          </td>
        ))}
      </tr>
    );
  };
  return (
    <section class="inspector" aria-label="Pixel inspector" aria-busy={!isCurrent}>
      <header>
        <h2>Pixel {pixel.join(', ')}</h2>
        <IconButton icon="close" label="Close the inspector" onClick={close} />
      </header>
      {problem ? (
        <p>{problem}</p>
      ) : (
        <table>
          <caption>≈ The sides differ, but within tolerance.</caption>
          <TableHead names={['stage', ...sides]} />
          <tbody>{readings.map(rowOf)}</tbody>
        </table>
      )}
      {hasPanels && hasPanel(settings.sketch.value, 'debug') && (
        <Button class="deeper" label="Every variable, line by line" onClick={debug} />
      )}
    </section>
  );
}

const cssOf = ([red, green, blue, alpha]: number[]) => `color(srgb ${red} ${green} ${blue} / ${alpha})`;

/** A stage is compared scaled to 0..1, and shown here in its own units. */
function numbersOf([red, green, blue, alpha]: number[], isPair: boolean, stage?: Stage): string[] {
  if (stage && alpha === 0) return ['not reached'];
  const [low, high] = stage?.range ?? [0, 1];
  const isGrey = Object.is(red, green) && Object.is(green, blue) && alpha === 1;
  const channels = [red, green, blue, alpha].slice(0, isPair ? 2 : isGrey ? 1 : alpha === 1 ? 3 : 4);
  const decimals = Math.max(5 - Math.max(Math.floor(Math.log10(high - low)), -2), 0);
  return channels.map((value) => (low + value * (high - low)).toFixed(decimals));
}
