import { encode } from 'fast-png';
import type { PictureKind, Pictures } from '../../../core/parity/pictures.ts';

export const encodePicture = (pictures: Pictures, kind: PictureKind): Buffer =>
  Buffer.from(encode({ width: pictures.width, height: pictures.height, data: pictures[kind] }));
