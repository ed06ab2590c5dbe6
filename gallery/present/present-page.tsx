import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { finishedOf, type Sketch } from '../common/catalogue.ts';
import { sketchHref } from '../common/route.ts';
import { nameTab } from '../common/site.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { followAddress } from '../sketch/model/address.ts';
import { tracksOf } from '../sketch/model/player.ts';
import { useSketchModel } from '../sketch/use-sketch-model.ts';
import { CodeBeside } from '../sketch/views/code-beside.tsx';
import { Notices } from '../sketch/views/notices.tsx';
import { Transport } from '../sketch/views/transport.tsx';
import { Versions } from '../sketch/views/versions.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import { listenToKeys, showSlide, slideOf } from './controls.ts';
import '../styles/present.css';

const KEYS = { '← →': 'stages', C: 'code', P: 'play', V: 'view', F: 'full screen', Esc: 'leave' };

/** One sketch for a projector: its pictures as large as they go, and a stage at a time. */
export function PresentPage({ sketch }: { sketch: Sketch }) {
  const model = useSketchModel(sketch);
  const { settings } = model;
  const main = useRef<HTMLElement>(null);
  const isPlain = finishedOf(sketch.id) !== undefined;
  const [showsCode, setShowsCode] = useState(isPlain);
  const toggleCode = () => setShowsCode((shows) => !shows);
  const focus = () => main.current?.focus({ preventScroll: true });
  const leaveTo = () => sketchHref(sketch.id, settings.query.value);
  const leave = () => location.assign(leaveTo());

  useLayoutEffect(() => followAddress(model), [model]);
  useLayoutEffect(() => listenToKeys(model, { toggleCode, leave }), [model]);
  useLayoutEffect(() => {
    nameTab(sketch.info.title);
    focus();
  }, [sketch]);

  const [all, place] = [settings.stages.value, slideOf(settings)];
  const isIdle = { P: tracksOf(sketch.info).length === 0, '← →': sketch.info.hasFrames };
  const keys = Object.entries(KEYS).filter(([key]) => !isIdle[key as keyof typeof isIdle]);
  // Its grammars are a tenth of the page's weight.
  const StageCode = useLoaded(showsCode && (() => import('./stage-code.tsx')), [showsCode]).value?.StageCode;
  // A p5 sketch has no stages to cut its code by.
  const isBeside = showsCode && sketch.info.hasFrames;
  return (
    // A click on a picture would leave it with the arrow keys, which a presenter needs for the stages.
    <main
      ref={main}
      class={isBeside ? 'fitted present beside' : 'fitted present'}
      tabIndex={-1}
      onPointerUp={focus}
    >
      <Notices model={model} />
      <header>
        <h1>{sketch.info.title}</h1>
        <Versions id={sketch.id} page="present" />
        <Badge status={model.status.value} />
        <a class="button square" href={leaveTo()} aria-label="Leave the presenter" title="Leave">
          <Icon name="close" />
        </a>
      </header>
      <Viewer model={model} alone />
      <div class="slide" aria-live="polite" aria-atomic="true">
        <h2>
          <span class="number">
            {place + 1}/{all.length}
          </span>{' '}
          {all[place].stage ?? 'picture'}
        </h2>
        <p>{all[place].about}</p>
      </div>
      {isBeside && <CodeBeside sketch={sketch} />}
      {showsCode && !isBeside && StageCode && (
        <div class="code-pair stage-code">
          {[sketch.sources.cpu ?? [], sketch.sources.gpu.slice(-1)].flat().map((file) => (
            <StageCode key={file.name} file={file} place={place} />
          ))}
        </div>
      )}
      <footer>
        {!sketch.info.hasFrames && (
          <>
            <Button icon="previous" label="Back" onClick={() => showSlide(settings, place - 1)} />
            <button type="button" class="button" onClick={() => showSlide(settings, place + 1)}>
              Next stage <Icon name="next" />
            </button>
          </>
        )}
        <Button label="Code" aria-pressed={showsCode} onClick={toggleCode} />
        <div class="tracks">
          <Transport model={model} />
        </div>
        <ul class="keys" aria-label="Keys">
          {keys.map(([key, meaning]) => (
            <li key={key}>
              <kbd>{key}</kbd> {meaning}
            </li>
          ))}
        </ul>
      </footer>
    </main>
  );
}
