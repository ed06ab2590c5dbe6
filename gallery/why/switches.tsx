import type { Signal } from '@preact/signals';
import { Button } from '../parts/button.tsx';
import type { Settings } from '../sketch/model/settings.ts';

/** Each switch is named as the finding that it should bring up: `flipY` is `flip-y`. */
const kindOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The last line that reads a switch is the one that makes its mistake. */
const lineOf = (shader: string, name: string): string | undefined =>
  shader
    .split('\n')
    .findLast((line) => line.includes(`u_${name}`))
    ?.trim();

/** Makes one new mistake in place of the others. */
function makeMistake(settings: Settings): void {
  const { values } = settings.state.value;
  const names = Object.keys(values);
  const off = names.filter((name) => !values[name]);
  const choices = off.length > 0 ? off : names;
  const chosen = choices[Math.floor(Math.random() * choices.length)];
  const mistakes = Object.fromEntries(names.map((name) => [name, name === chosen]));
  settings.change({ stage: undefined, values: mistakes });
}

/** While a room guesses from the pictures which of them are on, they are only the list to guess from. */
export function Switches({ settings, guessing }: { settings: Settings; guessing: Signal<boolean> }) {
  const isHidden = guessing.value;
  const { info, sources } = settings.sketch.value;
  const { values } = settings.state.value;
  const toggle = () => {
    if (isHidden) history.replaceState(null, '', `#/why?${settings.query.value}`);
    guessing.value = !isHidden;
  };
  const surprise = () => {
    guessing.value = true;
    makeMistake(settings);
  };
  return (
    <section class="switches" aria-labelledby="switches-title">
      <header>
        <h2 id="switches-title">{isHidden ? 'Which is it?' : 'Make a mistake'}</h2>
        <Button label="All off" disabled={isHidden} onClick={() => settings.reset()} />
      </header>
      <div class="guessing">
        <Button label={isHidden ? 'Show the answer' : 'Hide the answer'} onClick={toggle} />
        <Button label="Surprise me" onClick={surprise} />
      </div>
      {Object.entries(info.params).map(([name, { about }]) => (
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
          {!isHidden && values[name] && <code>{lineOf(sources.gpu[0].text, name)}</code>}
        </label>
      ))}
    </section>
  );
}
