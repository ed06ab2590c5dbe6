// A twin that is a p5 sketch. Only a draft that has one loads this file.
import { Problem } from '../../common/problem.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { describeP5, withP5Info } from '../../sides/p5/describe.ts';
import type { P5Code } from '../../sides/p5/project/code.ts';
import { type ReadProject, readProject } from '../../sides/p5/read/project.ts';
import type { P5Runner } from '../../sides/p5/runner.ts';
import { type DraftProject, LONGEST_TITLE, type TwinId, UNTITLED } from './draft.ts';
import { checkLimits } from './limits.ts';
import { PREFIXES } from './twin-files.ts';

export interface P5Twin extends Pick<ReadProject, 'uses'> {
  p5: P5Code;
  /** As it is by itself. */
  info: SketchInfo;
  /** Adds its size and its controls to the other twin's description. */
  addTo(info: SketchInfo): SketchInfo;
}

/** Runs none of its code. The limits come first, since reading a parameter tries its pattern. */
export const readDraftProject = ({ main, ...files }: DraftProject, prefix = ''): ReadProject =>
  readProject(files, { title: UNTITLED, prefix, script: main, check: checkLimits });

/** Draws its first frame, to learn its size and its controls. */
export async function loadP5(project: DraftProject, twin: TwinId, runner: P5Runner): Promise<P5Twin> {
  const file = PREFIXES[twin] + project.main;
  const { code, info, usesGpu, uses } = readDraftProject(project, PREFIXES[twin]);
  if (twin === 'gpu' && !usesGpu) {
    const message =
      'This p5 sketch draws on the CPU. This side takes a shader, or a sketch that draws with WEBGL.';
    throw new Problem('sketch', message, { file });
  }
  const described = await describeP5(runner, code);
  checkLimits(described.code, file);
  const addTo = (other: SketchInfo) => withP5Info(other, described);
  const title = info.title.trim().slice(0, LONGEST_TITLE) || UNTITLED;
  return { p5: described.code, info: addTo({ ...info, title }), addTo, uses };
}
