import { useEffect, useRef, useState } from 'preact/hooks';
import { formatMs } from '../../src/core/timing/bench.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { startOf } from '../common/catalogue.ts';
import { sharpHref } from '../common/route.ts';
import { Badge } from '../parts/badge.tsx';
import { checks } from './checks.ts';

/** A pointer that only crosses a card starts nothing. */
const DWELL_MS = 180;
/** The cards that a first screen may hold load at once, and the rest as they near it. */
const EAGER_CARDS = 4;

interface CardProps {
  entry: Entry;
  /** Its place in the course, from 1. */
  number: number;
  isCourse: boolean;
}

export function Card({ entry, number, isCourse }: CardProps) {
  const { title, summary, lesson, path } = entry;
  const [isWatched, setWatched] = useState(false);
  // A p5 sketch would need all of p5, and a new run for each picture.
  const live = useLive(entry, isWatched && !entry.isP5 && !checks.isRunning.value);
  const check = checks.of(entry);
  const problem = entry.problem?.message ?? check?.message;

  return (
    <li>
      <a
        class="card"
        href={sharpHref(isCourse ? startOf(entry) : entry)}
        onPointerEnter={({ pointerType }) => setWatched(pointerType !== 'touch')}
        onPointerLeave={() => setWatched(false)}
        onFocus={({ currentTarget }) => setWatched(currentTarget.matches(':focus-visible'))}
        onBlur={() => setWatched(false)}
      >
        <div class="thumbnail">
          {path && (
            <img
              key={path}
              loading={number > EAGER_CARDS ? 'lazy' : 'eager'}
              src={`${path}.webp`}
              alt=""
              width="512"
              height="512"
            />
          )}
          <div class="live" ref={live} />
          {problem && <pre class="problem">{problem}</pre>}
          {(check || problem || entry.missing) && (
            <div class="result">
              <Badge status={check?.status ?? (problem ? 'error' : 'not ported yet')} />
              {check?.cpuMs !== undefined && check.gpuMs !== undefined && (
                <span class="times">
                  <span>CPU {formatMs(check.cpuMs)}</span> <span>GPU {formatMs(check.gpuMs)}</span>{' '}
                  {check.withoutSteps && <span>without steps</span>}
                </span>
              )}
            </div>
          )}
        </div>
        <div class="words">
          <h2>
            {isCourse && <span class="number">{String(number).padStart(2, '0')}</span>} {title}
          </h2>
          <p>{isCourse && lesson ? lesson.idea : summary}</p>
          {isCourse && lesson && (
            <p>
              <strong>
                {entry.plain ? 'Read the plain version, then try this in the finished one.' : 'Try this.'}
              </strong>{' '}
              {lesson.tryThis}
            </p>
          )}
        </div>
      </a>
    </li>
  );
}

/** Gives the element in which the sketch plays for as long as it is wanted. */
function useLive(entry: Entry, isWanted: boolean) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current;
    if (!isWanted || !element || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const stop = new AbortController();
    const timer = setTimeout(() => {
      import('./live.ts')
        .then(({ playLive }) => playLive(entry, element, stop.signal))
        // The thumbnail stands in for a sketch that cannot play, and its own page says why.
        .catch(() => stop.signal.aborted || element.replaceChildren());
    }, DWELL_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
      element.replaceChildren();
    };
  }, [entry, isWanted]);
  return holder;
}
