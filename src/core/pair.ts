import { type Finding, Problem } from '../common/problem.ts';
import type { Table } from '../library/table.ts';
import type { Scene } from './scene.ts';
import type { ShaderCode, ShaderSide, Side } from './side.ts';
import type { SketchInfo } from './sketch/info.ts';
import type { Inputs } from './state/inputs.ts';
import type { State } from './state/state.ts';

/** One pattern, and the two sides that paint it. A sketch that is not ported yet has one. */
export interface Pair {
  id: string;
  info: SketchInfo;
  /** Says which picture is right. It is the sketch's loop, unless something was given in its place. */
  reference?: Side;
  /** Is checked against the reference. */
  candidate?: Side;
  /** The pictures that a state names, by their parameters. */
  pictures?(state: State): Promise<Record<string, Table>>;
  /** Runs the sketch's `prepare`, whose results both sides paint from. */
  prepare?(inputs: Inputs, state: State, signal?: AbortSignal): Promise<Omit<Scene, 'pair' | 'state'>>;
}

export const ROLES = ['reference', 'candidate'] as const;
export type SideRole = (typeof ROLES)[number];

export const NOT_PORTED: Finding = { kind: 'unported', message: 'Not ported yet' };

/** A side that the work cannot do without. */
export function sideOf(pair: Pair, role: SideRole): Side {
  const side = pair[role];
  if (side) return side;
  const what = role === 'reference' ? 'loop' : 'shader';
  throw new Problem(NOT_PORTED.kind, `This needs the ${what}, and there is none to run.`);
}

/** The candidate, for work that looks into its shader. */
export function shaderSideOf(pair: Pair): ShaderSide {
  const side = sideOf(pair, 'candidate');
  if (side.shader) return side as ShaderSide;
  throw new Problem(
    'usage',
    'This needs a shader of its own. The GPU side is a p5 sketch, which only p5 can run.',
  );
}

export const shaderOf = (pair: Pair): ShaderCode => shaderSideOf(pair).shader;

/** The reference is not the candidate's own shader, so there is a port that can be mistaken. */
export const hasPort = ({ reference, candidate }: Pair): boolean =>
  !reference?.shader || reference.shader !== candidate?.shader;

/** Why there is no p5 project. */
export const NEEDS_BOTH: Finding = {
  kind: 'export',
  message: 'A p5 project is made of both twins, and one is not ported yet.',
};
