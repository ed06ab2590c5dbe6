import { signal } from '@preact/signals';
import { titleOf } from '../../src/draft/dropped.ts';

export interface Hung {
  /** The file's name, which is where a class puts its own. */
  name: string;
  /** Opens its sketch. */
  href: string;
  file: File;
}

/** The pictures on the wall, by name. They last until the site is left. */
export const hung = signal<readonly Hung[]>([]);

export function hang(pictures: Omit<Hung, 'name'>[]): void {
  const named = pictures.map((picture) => ({ ...picture, name: titleOf(picture.file.name) }));
  const isNew = ({ name, href }: Hung) => !hung.value.some((old) => old.name === name && old.href === href);
  hung.value = [...hung.value, ...named.filter(isNew)].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}
