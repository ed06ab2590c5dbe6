// A learner's whole journey through a built site, for any browser. journey.test.ts drives it in Chromium.
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { readRecipe } from '../../src/tools/drafts/recipe.ts';
import { personAt } from './person.ts';

/** The files of the sketchbook to build. Its exercises are the package's. */
export const SKETCHBOOK = {
  'sketches/ripples.ts': readFileSync(ownPath('templates/ripples.ts')),
  'shaders/ripples.frag': readFileSync(ownPath('templates/ripples.frag')),
};

/** All that differs from one browser's driver to the next. */
export interface World {
  /** Opens an address, or else the site's index, in a profile that has never been used, and gives the page. */
  freshProfile(url?: string): Promise<unknown>;
  /** Stops the site's server, or starts it again at the same address. */
  setOnline(isOnline: boolean): Promise<void>;
  /** The bytes of the file that `action` makes a page download. */
  download(page: unknown, action: () => Promise<void>): Promise<Uint8Array>;
}

const AGREE = /^(exact|match)$/;

/** The steps by name, to be taken in order. */
export function journeyIn(world: World): Record<string, () => Promise<void>> {
  let learner: ReturnType<typeof personAt>;
  let link: string;

  async function openDraft() {
    await learner.clicks('Diptych');
    await learner.clicks('Ripples', '.drafts');
    await learner.hasVerdict(AGREE);
  }

  return {
    async open() {
      learner = personAt(await world.freshProfile());
      await learner.sees('.card', 'Ripples');
    },

    async 'go offline'() {
      await learner.sees('.offline', 'Ready to work offline');
      await world.setOnline(false);
      const reaches = () => fetch('not-kept').then(Boolean, () => false);
      expect(await learner.page.evaluate(reaches)).toBe(false);
      await learner.page.reload();
      await learner.clicks('Ripples');
      await learner.hasVerdict(AGREE);
    },

    async edit() {
      await learner.clicks('Edit');
      await learner.retypes('gpu', 'smoothstep(-1.0, 1.0, wave)', 'step(2.0, wave)');
      await learner.hasVerdict(/mismatch/);
    },

    async break() {
      await learner.retypes('gpu', 'step(2.0, wave)', 'wave * wav');
      await learner.hasVerdict(/error/);
      await learner.sees('[data-twin=gpu] .remarks', /Line \d+ "wav" is not declared/);
    },

    async fix() {
      await learner.retypes('gpu', 'wave * wav', '1.0 - wave * wave');
      await learner.hasVerdict(/mismatch/);
      await learner.retypes('cpu', 'smoothstep(-1, 1, wave)', '1 - wave * wave');
      await learner.hasVerdict(AGREE);
    },

    async 'pass an exercise'() {
      await learner.clicks('Diptych');
      await learner.clicks('Exercises');
      await learner.clicks('Port the loop to a shader');
      await learner.sees('.outcome', 'The pictures differ');
      await learner.clicks('Give me a hint');
      await learner.sees('.hints', /The two part here/);
      await learner.retypes('gpu', '0.0', 'gl_FragCoord.x / 512.0');
      await learner.sees('.outcome', /Nearly.* size /);
      await learner.retypes('gpu', '512.0', 'u_resolution.x');
      await learner.sees('.outcome', 'Passed');
    },

    async reload() {
      await learner.page.reload();
      await learner.sees('.cm-line', 'gl_FragCoord.x / u_resolution.x');
      await learner.clicks('All exercises');
      await learner.sees('.tally', /Go on: Sunset\s*1 of \d+ passed/);
      await openDraft();
    },

    async 'share to a fresh profile'() {
      await learner.clicks('Share');
      link = await learner.sees('.share input', '#/link/');
      await learner.page.keyboard.press('Escape');
      await world.setOnline(true);

      const friend = personAt(await world.freshProfile(link));
      await friend.hasVerdict(AGREE);
      // It is the learner's code, and the friend's own to change.
      await friend.retypes('gpu', '1.0 - wave * wave', 'wave');
      await friend.hasVerdict(/mismatch/);
      await friend.clicks('Diptych');
      await friend.clicks('Exercises');
      await friend.sees('.tally', /\D0 of \d+ passed/);
      await friend.page.close();
      await world.setOnline(false);
    },

    async export() {
      await learner.clicks('Save');
      await learner.clicks('Export', '.menu:not(.share)');
      const bytes = await world.download(learner.page, () => learner.clicks('Export', 'dialog'));
      const { code } = readRecipe(bytes);
      expect([code.cpu, code.shader]).toEqual([
        expect.stringContaining('1 - wave * wave'),
        expect.stringContaining('1.0 - wave * wave'),
      ]);
      // Its reds run from the trough's to the crest's.
      const { data, channels } = decode(bytes);
      const reds = new Set(data.filter((_, at) => at % channels === 0));
      expect([Math.min(...reds), Math.max(...reds)]).toEqual([0x12, 0x9a]);
    },
  };
}
