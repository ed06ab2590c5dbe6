import { signal } from '@preact/signals';

export interface WallPicture {
  /** Whoever signed it, or else its file's name. */
  name: string;
  /** Opens its sketch. */
  href: string;
  file: File;
}

/** The pictures on the wall, by name. They last until the site is left. */
export const wall = signal<readonly WallPicture[]>([]);

/** A file that is there already is not added again. */
export function addToWall(pictures: WallPicture[]): void {
  const isNew = ({ href, file }: WallPicture) =>
    !wall.value.some(
      (old) => old.href === href && old.file.name === file.name && old.file.size === file.size,
    );
  wall.value = [...wall.value, ...pictures.filter(isNew)].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}

/** Pictures of one name are numbered, so that a room can tell them apart. */
export function labelOf(picture: WallPicture): string {
  const namesakes = wall.value.filter(({ name }) => name === picture.name);
  return namesakes.length > 1 ? `${picture.name} ${namesakes.indexOf(picture) + 1}` : picture.name;
}
