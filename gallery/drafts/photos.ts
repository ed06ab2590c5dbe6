// Dropped pictures that have no sketch in them, and the parameters that take them.
import { SAMPLE_PICTURE, takesPicture } from '../../src/core/sketch/params.ts';
import { keyOf } from '../../src/core/sketch/uniform-values.ts';
import { titleOf } from '../../src/tools/drafts/dropped.ts';
import { NO_RECIPE } from '../../src/tools/drafts/recipe.ts';
import { choosePictures } from '../sketch/model/choose-pictures.ts';
import type { Settings } from '../sketch/model/settings.ts';
import { readPicture } from '../storage/pictures.ts';

const NO_SKETCH = 'To paint from it, drop it with one shader, or on a sketch that takes a picture.';
const NO_PARAM =
  "To paint from it, the sketch needs an 'image' parameter, or a shader that compiles and has a sampler2D.";

/**
 * A file goes to the parameter of its name, and the others in order. Gives why each that was not used was not.
 * In a sketch that `isNew`, a sampler that gets none shows the sample, and not black, and the canvas takes the first picture's shape.
 */
export async function offerPhotos(files: File[], settings?: Settings, isNew = false): Promise<string[]> {
  const { params = {} } = settings?.sketch.peek().info ?? {};
  const names = Object.keys(params).filter((name) => takesPicture(params[name]));
  if (!settings || names.length === 0)
    return files.map(({ name }) => `${name}: ${settings ? NO_PARAM : NO_SKETCH} ${NO_RECIPE}`);

  const { values } = settings.state.peek();
  const unset = names.filter((name) => isNew && values[name] === '');
  for (const name of unset) settings.adjustValue(name, SAMPLE_PICTURE);

  const given = new Map(files.map((file) => [keyOf(titleOf(file.name)), file]));
  const rest = files.filter((file) => !names.some((name) => given.get(name) === file));
  const pairs = names.flatMap((name): [string, File][] => {
    const file = given.get(name) ?? rest.shift();
    return file ? [[name, file]] : [];
  });
  const takes = `The sketch takes only ${names.length === 1 ? 'one picture' : `${names.length} pictures`}.`;
  const refused = await choosePictures(settings, pairs);
  if (isNew && pairs.length > 0 && refused.length === 0) await takeShape(settings, pairs[0][0]);
  return [...refused, ...rest.map(({ name }) => `${name}: ${takes}`)];
}

/** Most shaders stretch their picture over the canvas. */
async function takeShape(settings: Settings, param: string): Promise<void> {
  if (settings.sketch.peek().info.start?.width) return;
  const { values, width: side } = settings.state.peek();
  const { width, height } = await readPicture(values[param] as string);
  const scaled = (length: number) => Math.ceil((length * side) / Math.max(width, height));
  settings.change({ width: scaled(width), height: scaled(height) });
}
