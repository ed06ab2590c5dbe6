import { clamp } from '../../../src/library/built-ins.ts';
import { IconButton } from '../../parts/button.tsx';
import type { Track } from '../model/player.ts';
import type { ModelProps, SketchModel } from '../model/sketch-model.ts';
import { stepsOf } from '../model/steps.ts';

/** The scrubber spans whole minutes, and grows as time passes its end. */
const MINUTE = 60;

export function Transport({ model }: ModelProps) {
  const { settings } = model;
  const { info } = settings.sketch.value;
  const { time, values } = settings.state.value;
  const steps = stepsOf(info);
  const restingTime = settings.committed.value.time;
  const firstMinute = Math.min(Math.floor(restingTime / MINUTE), 0);
  const lastMinute = Math.max(Math.ceil(Math.max(time, restingTime) / MINUTE), 1);
  return (
    <>
      {steps && (
        <Row
          model={model}
          track="steps"
          value={values.steps as number}
          range={[steps.min, steps.max]}
          text={`step ${values.steps}`}
          onSeek={(count) => settings.adjustValue('steps', clamp(count, steps.min, steps.max))}
        />
      )}
      {!info.still && (
        <Row
          model={model}
          track="time"
          value={time}
          range={[firstMinute * MINUTE, lastMinute * MINUTE]}
          text={`${time.toFixed(2)} s`}
          onSeek={(seconds) => settings.adjust({ time: seconds })}
        />
      )}
    </>
  );
}

interface RowProps {
  model: SketchModel;
  track: Track;
  value: number;
  range: [min: number, max: number];
  text: string;
  onSeek(value: number): void;
}

function Row({ model: { player, settings }, track, value, range: [min, max], text, onSeek }: RowProps) {
  const isPlaying = player.playing.value === track;
  const jump = (to: number) => {
    onSeek(to);
    player.pause();
  };
  return (
    <fieldset class="transport" aria-label={track === 'time' ? 'Time' : 'Steps'}>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={`${isPlaying ? 'Pause' : 'Play'} ${track}`}
        onClick={() => (isPlaying ? player.pause() : player.play(track))}
      />
      <IconButton icon="rewind" label={`Rewind ${track}`} onClick={() => jump(track === 'time' ? 0 : min)} />
      {track === 'steps' && (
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
          onSeek(currentTarget.valueAsNumber);
          if (player.playing.value) player.pause();
        }}
        onChange={() => settings.commit()}
      />
      <span class="reading">{text}</span>
    </fieldset>
  );
}
