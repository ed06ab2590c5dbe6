import { Problem } from '../../common/problem.ts';
import { premultiplied, recoloured } from '../../core/colours.ts';
import type { Painter } from '../../core/painter.ts';
import { shaderOf } from '../../core/pair.ts';
import type { Side } from '../../core/side.ts';
import { formatSize } from '../../core/state/state.ts';
import { type Picture, valuesIn } from './picture.ts';

/** A picture file as a reference. `file` is its name in messages. */
export function pictureSide(picture: Picture, file: string): Side {
  const { format, width, height, white } = picture;
  if (format === 'JPEG')
    throw new Problem('usage', 'A JPEG has lost too much to be a reference. Use PNG or PFM.', { file });
  return {
    showsOneState: true,
    rounding: white && 1 / white,
    open({ pair, state }) {
      if (state.width !== width || state.height !== height) {
        const message = `The picture is ${formatSize(picture)}, but the size asked for is ${formatSize(state)}.`;
        throw new Problem('usage', message, { file });
      }
      const painter: Painter = { paint: async (region) => valuesIn(picture, region) };
      // As the shader's host held the colours: dividing by a small alpha would magnify their rounding.
      return white && shaderOf(pair).alpha === 'premultiplied' ? recoloured(painter, premultiplied) : painter;
    },
  };
}
