import { mod } from '../../src/library/built-ins.ts';
import { finishedOf } from '../common/catalogue.ts';
import { sharpHref } from '../common/route.ts';
import { tracksOf } from '../sketch/model/player.ts';
import type { Settings } from '../sketch/model/settings.ts';
import type { SketchModel } from '../sketch/model/sketch-model.ts';

const NEXT_VIEW = { auto: 'wipe', pair: 'wipe', wipe: 'difference', difference: 'pair' } as const;

/** The index of the stage on show. */
export const slideOf = ({ stages, state }: Settings): number =>
  stages.value.findIndex(({ stage }) => stage === state.value.stage);

/** Slides go round, so that a talk can open on the picture and then build it. A plain version leads on to the finished one. */
export function showSlide(settings: Settings, place: number): void {
  const all = settings.stages.value;
  const finished = finishedOf(settings.sketch.value.id);
  if (finished && place >= all.length) location.assign(sharpHref(finished, 'present'));
  else settings.change({ stage: all[mod(place, all.length)].stage });
}

/** The presenter's keys. A remote sends Page Up and Page Down. Gives the function that ends it. */
export function listenToKeys(
  { settings, player }: SketchModel,
  page: Record<'leave' | 'toggleCode', () => void>,
): () => void {
  function togglePlay(): void {
    const [track] = tracksOf(settings.sketch.value.info);
    if (player.playing.value) player.pause();
    else if (track) player.play(track);
  }

  function press(event: KeyboardEvent): void {
    const { key, target, shiftKey } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A control that has the focus keeps its own keys.
    if (target instanceof HTMLButtonElement && key === ' ') return;
    if (target instanceof HTMLInputElement && /^(Arrow|Home|End)/.test(key)) return;

    const by = (count: number) => () => showSlide(settings, slideOf(settings) + count);
    const actions: Record<string, (() => unknown) | undefined> = {
      arrowright: by(1),
      pagedown: by(1),
      ' ': by(shiftKey ? -1 : 1),
      arrowleft: by(-1),
      pageup: by(-1),
      home: () => showSlide(settings, 0),
      end: () => showSlide(settings, -1),
      p: togglePlay,
      v: () => settings.look({ view: NEXT_VIEW[settings.view.value.view] }),
      f: toggleFullScreen,
      c: page.toggleCode,
      escape: page.leave,
    };
    const action = actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  addEventListener('keydown', press);
  return () => {
    removeEventListener('keydown', press);
    if (document.fullscreenElement) document.exitFullscreen();
  };
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}
