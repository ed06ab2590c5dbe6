import { useState } from 'preact/hooks';
import { opaque } from '../../../src/core/colours.ts';
import type { Scene } from '../../../src/core/scene.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import type { TraceStep } from '../../../src/tools/debugger/trace.ts';
import {
  paintVariable,
  type VariablePick,
  type VariablePicture,
} from '../../../src/tools/debugger/variable.ts';
import { IconButton } from '../../parts/button.tsx';
import { Segments } from '../../parts/segments.tsx';
import { coarse } from '../model/progressive-pane.ts';
import type { SketchModel } from '../model/sketch-model.ts';
import { Picture } from './picture.tsx';
import { type Variable, variableKey } from './run.ts';
import { sizeOf, useFoundInPass } from './use-pass.ts';
import { briefly } from './words.ts';

/** A larger picture is sampled. */
const MOST_PIXELS = 1024 * 1024;
const CHANNELS = ['red', 'green', 'blue'];

interface PaintingProps {
  model: SketchModel;
  pixel: Point;
  variable?: Variable;
  /** Its value on show, if the pixel has one. */
  step?: TraceStep;
  /** A name for each of its scalars. */
  labels: string[];
  onClose(): void;
}

/** The shader's picture as the CPU paints it, or one variable in its place. A click on it moves the pixel. */
export function Painting({ model, pixel, variable, step, labels, onClose }: PaintingProps) {
  const { settings, runtime } = model;
  const [parts, setParts] = useState<Record<string, number>>({});
  const [scale, setScale] = useState<'fit' | 'unit'>('fit');
  const [time, setTime] = useState<'shown' | 'last'>('shown');
  const key = variable ? variableKey(variable) : '';
  const component = labels[parts[key]] === undefined ? undefined : parts[key];
  const mayRepeat = step && (step.occurrences > 1 || step.path.some(({ kind }) => kind === 'loop'));
  const pick: VariablePick | undefined = variable && {
    ...variable,
    component,
    occurrence: time === 'shown' ? step?.occurrence : undefined,
    scale: scale === 'unit' ? [0, 1] : undefined,
  };

  const paint = async (scene: Scene, signal: AbortSignal) => {
    const { state } = scene;
    const region = coarse(state, Math.ceil(Math.sqrt((state.width * state.height) / MOST_PIXELS)));
    const picture: VariablePicture = pick
      ? await paintVariable(runtime.engine, scene, pick, region, signal)
      : { values: await runtime.engine.side(scene.pair, 'simd').open(scene).paint(region, signal) };
    // A buffer's fourth number is seldom an opacity.
    return { ...picture, ...(scene.pass && !pick && { values: opaque(picture.values) }), region };
  };
  const { value, problem, isCurrent } = useFoundInPass(model, paint, pick);
  const isGrey = labels.length === 1 || component !== undefined;
  const channels = labels.slice(0, 3).map((label, index) => `${label} is ${CHANNELS[index]}`);
  const title = variable && `${variable.name}${component === undefined ? '' : labels[component]}`;
  const spacing = value?.region.spacing ?? 1;

  return (
    <div class="painting" aria-busy={!isCurrent}>
      <Picture
        label={variable ? `${title} at every pixel` : 'The shader, run on the CPU'}
        size={sizeOf(model)}
        painted={value}
        marked={pixel}
        onPick={(picked) => settings.look({ pixel: picked })}
      />
      <div class="painting-key">
        <header>
          <h3>
            {variable ? (
              <>
                <code>{title}</code> <span>after line {variable.line}</span>
              </>
            ) : (
              'The shader, run on the CPU'
            )}
          </h3>
          {variable && <IconButton icon="close" label="Back to the picture" onClick={onClose} />}
        </header>
        {problem && isCurrent && <pre role="alert">{problem}</pre>}
        {variable && !problem && <Scale picture={isCurrent ? value : undefined} />}
        {variable ? (
          <div class="options">
            {labels.length > 1 && (
              <select
                class="button"
                aria-label="Part to paint"
                value={component ?? -1}
                onChange={({ currentTarget }) => setParts({ ...parts, [key]: Number(currentTarget.value) })}
              >
                {['In colour', ...labels].map((label, index) => (
                  <option key={label} value={index - 1}>
                    {label}
                  </option>
                ))}
              </select>
            )}
            <Segments
              label="Scale"
              options={{ fit: 'Fit', unit: '0 to 1' }}
              chosen={scale}
              onChoose={setScale}
            />
            {mayRepeat && (
              <Segments
                label="Which of the line's values"
                options={{ shown: `Value ${step.occurrence + 1}`, last: 'Last' }}
                chosen={time}
                onChoose={setTime}
              />
            )}
          </div>
        ) : (
          <p>Choose a pixel here. Choose a value beside the code to paint it at every pixel.</p>
        )}
        <p class="key-note">
          {variable && !isGrey && `${channels.join(', ')}. `}
          {variable &&
            'Magenta is NaN or infinity, and chequers have no value. The verdict is not about this picture. '}
          {spacing > 1 && `It shows 1 pixel in ${spacing ** 2}.`}
        </p>
      </div>
    </div>
  );
}

function Scale({ picture }: { picture?: VariablePicture }) {
  const { range, scale } = picture ?? {};
  if (!picture) return <p class="scale">Painting…</p>;
  if (!range || !scale) return <p class="scale">No pixel has a finite value.</p>;
  if (scale[0] === scale[1]) return <p class="scale">{briefly(range[0])} everywhere</p>;
  const isCut = range[0] < scale[0] || range[1] > scale[1];
  return (
    <p class="scale">
      {briefly(scale[0])} <span class="ramp" role="img" aria-label="is black, up to white at" />{' '}
      {briefly(scale[1])}
      {isCut && <span class="extremes">The values run from {range.map(briefly).join(' to ')}.</span>}
    </p>
  );
}
