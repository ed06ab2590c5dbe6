import { patternOf, plainOf } from '../../common/catalogue.ts';
import { sharpHref } from '../../common/route.ts';

/** The switch between a pattern's two versions. They share no parameter, so each opens at its own defaults. */
export function Versions({ id, page }: { id: string; page?: 'present' }) {
  const finished = patternOf(id);
  const plain = finished && plainOf(finished);
  if (!plain) return null;
  return (
    <nav class="segments versions" aria-label="Version">
      {Object.entries({ Plain: plain, Finished: finished }).map(([name, entry]) =>
        entry.id === id ? (
          <span key={name} aria-current="page">
            {name}
          </span>
        ) : (
          <a key={name} href={sharpHref(entry, page)}>
            {name}
          </a>
        ),
      )}
    </nav>
  );
}
