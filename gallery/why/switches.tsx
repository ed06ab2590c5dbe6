import type { Settings } from '../sketch/model/settings.ts';

/** Each switch is named as the finding that it should bring up: `flipY` is `flip-y`. */
const kindOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The last line that reads a switch is the one that makes its mistake. */
const lineOf = (shader: string, name: string): string | undefined =>
  shader
    .split('\n')
    .findLast((line) => line.includes(`u_${name}`))
    ?.trim();

export function Switches({ settings, shader }: { settings: Settings; shader: string }) {
  const { params } = settings.twins.value.info;
  const { values } = settings.state.value;
  return (
    <section class="switches" aria-labelledby="switches-title">
      <header>
        <h2 id="switches-title">Make a mistake</h2>
        <button type="button" class="button" onClick={() => settings.reset()}>
          All off
        </button>
      </header>
      {Object.entries(params).map(([name, { about }]) => (
        <label key={name}>
          <input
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
          <strong>{kindOf(name)}</strong>
          <span id={`about-${name}`} class="about">
            {about}
          </span>
          {values[name] && <code>{lineOf(shader, name)}</code>}
        </label>
      ))}
    </section>
  );
}
