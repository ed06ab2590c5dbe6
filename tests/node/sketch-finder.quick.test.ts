import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SketchFinder } from '../../src/hosts/node/files/sketch-finder.ts';
import { folderWith } from '../support/files.ts';

it('lists a sketchbook once for all targets, and puts its sketches before those of the catalogue', () => {
  const folder = folderWith({ 'sketches/wood.ts': '', 'sketches/other.ts': '' });
  const finder = new SketchFinder();
  expect(finder.target('wood', folder)).toEqual({ id: 'wood', sketch: join(folder, 'sketches/wood.ts') });
  expect(finder.target('marble', folder).notes).toMatchObject([{ kind: 'catalogue' }]);

  rmSync(join(folder, 'sketches/other.ts'));
  expect(finder.target('other', folder).id).toBe('other');
  expect(() => new SketchFinder().target('other', folder)).toThrow('other');
});
