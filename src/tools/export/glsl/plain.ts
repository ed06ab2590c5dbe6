// A shader as other hosts want it: no includes, no stage calls, and no library function that it never calls.

import { STAGE_CALL } from '../../../glsl/passes/stage-calls.ts';
import { blankComments, type ShaderSource } from '../../../glsl/source/source.ts';
import { cutOut } from '../text.ts';

/** A run of lines that are the shader's own, or that it included. */
export interface Part {
  text: string;
  isIncluded: boolean;
}

/** One top-level declaration, with the comments above it. One that declares no names is always kept. */
interface Declaration {
  text: string;
  names: string[];
}

export function plainParts({ text, origins }: ShaderSource): Part[] {
  const runs: Part[] = [];
  text.split('\n').forEach((line, row) => {
    const isIncluded = (origins[row]?.[0] ?? 0) !== 0;
    const last = runs.at(-1);
    if (last?.isIncluded === isIncluded) last.text += `${line}\n`;
    else runs.push({ text: `${line}\n`, isIncluded });
  });

  const pieces = runs.map(({ text, isIncluded }) => {
    const plain = withoutStageCalls(text);
    return isIncluded ? declarationsOf(plain) : [{ text: plain, names: [] }];
  });
  const used = usedAmong(pieces.flat());
  return runs.map(({ isIncluded }, index) => {
    const kept = pieces[index].filter((piece) => used.has(piece));
    return { isIncluded, text: kept.map((piece) => piece.text).join('') };
  });
}

/** A call, with the `if (…)` that guards nothing else. */
const GUARDED_CALL = new RegExp(
  String.raw`(\bif\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\s*)?${STAGE_CALL.source}(?=(\s*else\b)?)`,
  'g',
);

function withoutStageCalls(text: string): string {
  const code = blankComments(text);
  for (const match of [...code.matchAll(GUARDED_CALL)].reverse()) {
    const [call, guard = '', , , otherwise] = match;
    const end = match.index + call.length;
    const guardAssigns = /\+\+|--|(?<![=!<>])=(?!=)/.test(guard);
    const standsAlone =
      !otherwise && !guardAssigns && /[;{}]\s*$/.test(code.slice(0, match.index).trimEnd().slice(-1));
    const [from, to] = standsAlone ? cutOut(text, match.index, end) : [match.index + guard.length, end];
    text = text.slice(0, from) + (standsAlone ? '' : '{}') + text.slice(to);
  }
  return text;
}

function declarationsOf(text: string): Declaration[] {
  const lines = text.split('\n');
  const code = blankComments(text).split('\n');
  const declarations: Declaration[] = [];
  let start = 0;
  let depth = 0;
  code.forEach((line, row) => {
    depth += line.split('{').length - line.split('}').length;
    // A comment that runs on past the declaration's last line must not be cut in two.
    const isInComment = /\/\*(?!.*\*\/)/.test(lines[row]);
    if (depth > 0 || isInComment || !/[;}]\s*$|^\s*#.*[^\\]$/.test(line)) return;
    declarations.push({
      text: `${lines.slice(start, row + 1).join('\n')}\n`,
      names: namesIn(code.slice(start, row + 1).join('\n')),
    });
    start = row + 1;
  });
  return [...declarations, { text: lines.slice(start).join('\n'), names: [] }];
}

function namesIn(code: string): string[] {
  if (/^\s*const\b/.test(code) && code.indexOf(';') === code.lastIndexOf(';'))
    return [...code.matchAll(/(\w+)\s*(?:\[[^\]]*\]\s*)?=(?!=)/g)].map((match) => match[1]);
  const name = /^[\w\s[\]]+\s(\w+)\s*\([^{};#]*\)\s*\{/.exec(code)?.[1];
  // Two functions on one line are kept together.
  const isAlone = !/\}\s*\w+\s+\w+\s*\([^{};]*\)\s*\{/.test(code.replace(/\belse\s+if\b/g, 'if'));
  return name && name !== 'main' && isAlone ? [name] : [];
}

function usedAmong(declarations: Declaration[]): Set<Declaration> {
  const used = new Set(declarations.filter(({ names }) => names.length === 0));
  for (const { text } of used) {
    const words = new Set(blankComments(text).match(/\w+/g));
    for (const other of declarations) if (other.names.some((name) => words.has(name))) used.add(other);
  }
  return used;
}
