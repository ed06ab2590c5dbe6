import { messageOf } from '../../../src/common/problem.ts';
import { keepPicture } from '../../storage/pictures.ts';
import type { Settings } from './settings.ts';

/** Gives files to parameters, as one step to undo. Gives why each that was left out cannot be used. */
export async function choosePictures(settings: Settings, files: [param: string, File][]): Promise<string[]> {
  const [refused, lines]: string[][] = [[], []];
  const chosen: Record<string, string> = {};
  for (const [param, file] of files) {
    try {
      const { name, notes } = await keepPicture(file);
      chosen[param] = name;
      lines.push(...notes);
    } catch (error) {
      refused.push(messageOf(error));
    }
  }
  settings.change({ values: { ...settings.state.peek().values, ...chosen } });
  settings.notice.value = lines.length > 0 ? { title: 'About your picture', lines } : undefined;
  return refused;
}

export async function choosePicture(settings: Settings, param: string, file: File): Promise<void> {
  const lines = await choosePictures(settings, [[param, file]]);
  if (lines.length > 0) settings.notice.value = { title: 'That picture cannot be used', lines };
}
