import { Button } from '../parts/button.tsx';
import type { Settings } from '../sketch/model/settings.ts';
import type { Guessing } from './guessing.ts';

/** Each switch is named as the finding that it should bring up: `flipY` is `flip-y`. */
const kindOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The last line that reads a switch is the one that makes its mistake. */
const lineOf = (shader: string, name: string): string | undefined =>
  shader
    .split('\n')
    .findLast((line) => line.includes(`u_${name}`))
    ?.trim();

interface SwitchesProps {
  settings: Settings;
  guessing: Guessing;
  shader: string;
}

/** While the answer is hidden, they are only the list to guess from. */
export function Switches({ settings, guessing, shader }: SwitchesProps) {
  const isHidden = guessing.isHidden.value;
  const { params } = settings.sketch.value.info;
  const { values } = settings.state.value;
  return (
    <section class="switches" aria-labelledby="switches-title">
      <header>
        <h2 id="switches-title">{isHidden ? 'Which is it?' : 'Make a mistake'}</h2>
        <Button label="All off" disabled={isHidden} onClick={() => settings.reset()} />
      </header>
      <div class="guessing">
        <Button label={isHidden ? 'Show the answer' : 'Hide the answer'} onClick={() => guessing.toggle()} />
        <Button label="Surprise me" onClick={() => guessing.surprise()} />
      </div>
      {Object.entries(params).map(([name, { about }]) => (
        <label key={name} for={`switch-${name}`}>
          {isHidden ? (
            <span class="unknown" aria-hidden="true">
              ?
            </span>
          ) : (
            <input
              id={`switch-${name}`}
              type="checkbox"
              role="switch"
              checked={values[name] === true}
              aria-checked={values[name] === true}
              aria-label={kindOf(name)}
              aria-describedby={`about-${name}`}
              onChange={({ currentTarget }) =>
                settings.change({ values: { ...values, [name]: currentTarget.checked } })
              }
            />
          )}
          <strong>{kindOf(name)}</strong>
          <span id={`about-${name}`} class="about">
            {about}
          </span>
          {!isHidden && values[name] && <code>{lineOf(shader, name)}</code>}
        </label>
      ))}
    </section>
  );
}
