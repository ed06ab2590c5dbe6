// A p5 project has its pictures as text in a script, since a page that is opened from disk can load no file.
import type { Scene } from '../../../core/scene.ts';
import { picturesIn } from '../../../core/sketch/params.ts';
import type { Table } from '../../../library/table.ts';
import { pngTextOf } from '../../../sides/picture/png.ts';
import { lines } from '../shared/text.ts';

export const pictureNamesOf = ({ pair, state }: Scene): string[] =>
  Object.keys(picturesIn(pair.info.params, state.values));

export const picturesScript = (scene: Scene): string =>
  lines(
    'const pictureUrls = {',
    ...pictureNamesOf(scene).map(
      (name) => `  ${name}: 'data:image/png;base64,${pngTextOf(scene.inputs[name] as Table)}',`,
    ),
    '};',
  );

/** The statements that put each picture into the object `values`. */
export const pictureLoads = (scene: Scene, values: string, loadImage: string): string[] =>
  pictureNamesOf(scene).map(
    (name) => `${values}.${name} = asPicture(await ${loadImage}(pictureUrls.${name}));`,
  );
