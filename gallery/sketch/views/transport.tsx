import type { NumberParam } from '../../../src/core/sketch/params.ts';
import { FRAME, frameOf, timeOf } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';
import { IconButton } from '../../parts/button.tsx';
import { type Track, tracksOf } from '../model/player.ts';
import type { Settings } from '../model/settings.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { stepsOf } from '../model/steps.ts';

/** A scrubber spans whole minutes, and grows as time passes its end. */
const MINUTE = 60;
/** The same for frames. It is shorter, since every frame on the way has to be drawn. */
const FRAME_SPAN = 300;

interface Scale {
  value: number;
  range: [min: number, max: number];
  text: string;
  seek(value: number): void;
}

const SCALES: Record<Track, (settings: Settings) => Scale> = {
  steps(settings) {
    const { min, max } = stepsOf(settings.sketch.value.info) as NumberParam;
    const value = settings.state.value.values.steps as number;
    const seek = (count: number) => settings.adjustValue('steps', clamp(count, min, max));
    return { value, range: [min, max], text: `step ${value}`, seek };
  },
  time(settings) {
    const [value, resting] = [settings.state.value.time, settings.committed.value.time];
    const first = Math.min(Math.floor(resting / MINUTE), 0);
    const last = Math.max(Math.ceil(Math.max(value, resting) / MINUTE), 1);
    const seek = (time: number) => settings.adjust({ time });
    return { value, range: [first * MINUTE, last * MINUTE], text: `${value.toFixed(2)} s`, seek };
  },
  frames(settings) {
    const [value, resting] = [settings.state, settings.committed].map((state) => frameOf(state.value.time));
    const last = Math.ceil(Math.max(value, resting) / FRAME_SPAN) * FRAME_SPAN;
    const seek = (frame: number) => settings.adjust({ time: timeOf(clamp(frame, FRAME.min, FRAME.max)) });
    return { value, range: [FRAME.min, last], text: `frame ${value}`, seek };
  },
};

const NAMES: Record<Track, string> = { time: 'Time', steps: 'Steps', frames: 'Frames' };

export function Transport({ model }: ModelProps) {
  return (
    <>
      {tracksOf(model.settings.sketch.value.info).map((track) => (
        <Row key={track} model={model} track={track} />
      ))}
    </>
  );
}

function Row({ model: { player, settings }, track }: ModelProps & { track: Track }) {
  const {
    value,
    range: [min, max],
    text,
    seek,
  } = SCALES[track](settings);
  const isPlaying = player.playing.value === track;
  const jump = (to: number) => {
    seek(to);
    player.pause();
  };
  return (
    <fieldset class="transport" aria-label={NAMES[track]}>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={`${isPlaying ? 'Pause' : 'Play'} ${track}`}
        onClick={() => (isPlaying ? player.pause() : player.play(track))}
      />
      <IconButton icon="rewind" label={`Rewind ${track}`} onClick={() => jump(track === 'time' ? 0 : min)} />
      {track !== 'time' && (
        <>
          <IconButton icon="previous" label="Step back" onClick={() => jump(value - 1)} />
          <IconButton icon="next" label="Step forward" onClick={() => jump(value + 1)} />
        </>
      )}
      <input
        type="range"
        aria-label={`Scrub ${track}`}
        aria-valuetext={text}
        min={min}
        max={max}
        step={track === 'time' ? 0.05 : 1}
        value={value}
        style={`--share: ${((value - min) / (max - min || 1)) * 100}%`}
        onInput={({ currentTarget }) => {
          seek(currentTarget.valueAsNumber);
          if (player.playing.value) player.pause();
        }}
        onChange={() => settings.commit()}
      />
      <span class="reading">{text}</span>
    </fieldset>
  );
}
