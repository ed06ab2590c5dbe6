import { signal } from '@preact/signals';

export interface Hung {
  /** Whoever signed it, or else its file's name. */
  name: string;
  /** Opens its sketch. */
  href: string;
  file: File;
}

/** The pictures on the wall, by name. They last until the site is left. */
export const hung = signal<readonly Hung[]>([]);

/** A file that hangs already is not hung again. */
export function hang(pictures: Hung[]): void {
  const isNew = ({ href, file }: Hung) =>
    !hung.value.some(
      (old) => old.href === href && old.file.name === file.name && old.file.size === file.size,
    );
  hung.value = [...hung.value, ...pictures.filter(isNew)].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}

/** Pictures of one name are numbered, so that a room can tell them apart. */
export function labelOf(picture: Hung): string {
  const namesakes = hung.value.filter(({ name }) => name === picture.name);
  return namesakes.length > 1 ? `${picture.name} ${namesakes.indexOf(picture) + 1}` : picture.name;
}
