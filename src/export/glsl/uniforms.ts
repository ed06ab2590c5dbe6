import { blankComments } from '../../shader/source.ts';

export interface DeclaredUniform {
  name: string;
  type: string;
  /** What stands between an array's brackets. */
  length?: string;
}

/** A whole declaration, which may name several uniforms of one type. */
export const UNIFORMS = /\buniform\s+(?:(?:high|medium|low)p\s+)?(\w+)\s*(?:\[([^\]]*)\])?\s*([^;{]+);/g;

export function declaredUniforms(text: string): DeclaredUniform[] {
  return [...blankComments(text).matchAll(UNIFORMS)].flatMap(([, type, shared, list]) =>
    [...list.matchAll(/(\w+)\s*(?:\[([^\]]*)\])?/g)].map(([, name, own]) => ({
      name,
      type,
      length: (own ?? shared)?.trim(),
    })),
  );
}
