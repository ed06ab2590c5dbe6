import { effect } from '@preact/signals';
import type { FolderApi } from 'tweakpane';
import { takesPicture } from '../../../src/core/sketch/params.ts';
import { givenNameOf } from '../../storage/picture-names.ts';
import { choosePicture } from '../model/choose-pictures.ts';
import type { Settings } from '../model/settings.ts';
import { nameInputs } from './name-inputs.ts';

/** A button for each picture, which names it and asks for another. Gives the functions that end them. */
export function addPictureButtons(pane: FolderApi, settings: Settings): (() => void)[] {
  const params = Object.entries(settings.sketch.peek().info.params).filter(([, param]) =>
    takesPicture(param),
  );
  return params.map(([name, { about = '' }], index) => {
    const button = pane.addButton({ label: name, title: '', index }).on('click', () => input.click());
    nameInputs(button.element, name, `${about} Choose a picture, or drop one on the page.`.trim());
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: 'image/*',
      hidden: true,
    });
    button.element.append(input);
    input.onchange = () => {
      const [file] = input.files ?? [];
      input.value = '';
      if (file) choosePicture(settings, name, file);
    };
    return effect(() => {
      button.title = givenNameOf(settings.chosenPictures[name]) ?? 'Choose a picture…';
    });
  });
}
