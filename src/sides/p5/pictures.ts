// A p5 sketch loads a picture by its path, so each that it is given joins its project's files.
import { tableOf } from '../picture/inputs.ts';
import type { Picture } from '../picture/picture.ts';
import { pngTextOf } from '../picture/png.ts';
import { samplePicture } from '../picture/sample.ts';
import { type Project, picturePathOf } from './project/code.ts';

const last = new WeakMap<Project, { pictures: Picture[]; project: Project }>();

/** They are written anew from their pixels, since two decoders would not give a JPEG the same colours. */
export function withPictures(project: Project, named: Readonly<Record<string, Picture>>): Project {
  const pictures = Object.values(named);
  const known = last.get(project);
  if (known?.pictures.length === pictures.length && pictures.every((each, at) => each === known.pictures[at]))
    return known.project;
  const files = Object.entries(named).map(([name, each]) => [picturePathOf(name), pngTextOf(tableOf(each))]);
  const whole = { ...project, binaries: { ...project.binaries, ...Object.fromEntries(files) } };
  last.set(project, { pictures, project: whole });
  return whole;
}

export const withSample = (project: Project, names: string[]): Project =>
  withPictures(project, Object.fromEntries(names.map((name) => [name, samplePicture()])));
