// A sketch's shader for a host that supplies only a size, a time and a mouse. All else is written into it.

import { Problem } from '../../../common/problem.ts';
import { shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { inputReadBy } from '../../../core/sketch/shader-buffers.ts';
import { keyOf } from '../../../core/sketch/uniform-values.ts';
import { formatSize } from '../../../core/state/state.ts';
import type { Role } from '../../../glsl/passes/supplied.ts';
import { findWords } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { uniformsOf } from '../../../sides/shader/scene-uniforms.ts';
import { type ExportJob, sceneWith } from '../shared/job.ts';
import { lines } from '../shared/text.ts';
import { sineCode } from './curves.ts';
import { floatLiteral, literalOf } from './literals.ts';
import { whatStaysLive } from './live.ts';
import { portable, roleIn, type Uniform } from './portable.ts';
import { type HostBuffer, TABLE_WORDS, tableCode } from './tables.ts';
import { suppliedValue, writtenValue } from './values.ts';

/** A host's name, and its GLSL for what it supplies. Points are in pixels from the bottom left. */
export interface Host {
  name: string;
  pixel: string;
  resolution: string;
  /** Seconds since it started. */
  time: string;
  /** Zero until the mouse is used. */
  mouse: string;
  /** The two numbers that follow it, where the host tells of the button. */
  click?: readonly string[];
  /** Words that a shader may not use there. */
  reserved: string[];
}

/** One of the shaders of a sketch with buffers, in a host that keeps those. */
export interface Tab {
  source: ShaderSource;
  /** By their names. */
  buffers: Record<string, HostBuffer>;
  /** The host's GLSL for the inputs that count turns, as floats. */
  counters: Record<string, string>;
  /** Another tab cannot follow the host's size. */
  hasFixedSize: boolean;
}

export interface Standalone {
  scene: Scene;
  followsSize: boolean;
  /** All but the host's entry point. */
  body: string;
  /** The statements that paint, indented. After them, `colour` holds the result. */
  run: string;
  colour: string;
  notes: string[];
}

const isSampler = ({ type }: Uniform): boolean => type === 'sampler2D';

export async function standalone(job: ExportJob, host: Host, tab?: Tab): Promise<Standalone> {
  const { pair, state } = job;
  if (pair.info.buffers && !tab) {
    const message = `${pair.id} has a step or buffers, and the one pass of a ${host.name} shader cannot keep them. Export it to Shadertoy or as a video.`;
    throw new Problem('export', message);
  }
  const scene = await sceneWith(job);
  const { source = shaderOf(pair).source, buffers = {}, counters = {}, hasFixedSize } = tab ?? {};
  const { text, declared, uniforms, output } = portable(source);
  const bufferOf = (uniform: Uniform) =>
    isSampler(uniform) && Object.hasOwn(buffers, inputReadBy(uniform)) && buffers[inputReadBy(uniform)];
  const counterOf = (uniform: Uniform) => {
    const key = roleIn(scene, uniform) ?? keyOf(uniform.name);
    return Object.hasOwn(counters, key) && counters[key];
  };
  const struct = uniforms.find(({ word }) => word.includes('.'));
  if (struct)
    throw new Problem('export', `The uniform ${struct.name} is part of a struct, which cannot be exported.`);
  const tokens = text.tokens();
  const hasTables = uniforms.some(isSampler);

  const free = (word: string): string => (findWords(tokens, word) ? free(`${word}2`) : word);
  const words = new Map([
    ['gl_FragCoord', free('pixelCoord')],
    ['main', free('paint')],
    ...host.reserved.map((word) => [word, free(`${word}_`)] as const),
    ...(hasTables ? Object.entries(TABLE_WORDS) : []),
  ]);
  // The host has its own precision, uniforms and output.
  for (const node of declared) text.remove(node);
  text.respell(words);
  const spelled = (word: string): string => words.get(word) ?? word;

  const written = uniforms.filter(
    (uniform) =>
      !counterOf(uniform) &&
      !bufferOf(uniform) &&
      !/^(resolution|time|frame|mouse)$/.test(roleIn(scene, uniform) ?? ''),
  );
  const { live, motion, notes } = await whatStaysLive(job, scene, source, written);
  if (hasFixedSize) live.delete('resolution');

  // A picture of a fixed size is scaled to fill the host's.
  const size = literalOf('vec2', undefined, [state.width, state.height]);
  const zoom = [
    `// The values above are made for ${formatSize(state)} pixels, which are scaled to fill the picture.`,
    `vec2 hostRatio = ${size} / ${host.resolution};`,
    'float hostZoom = min(hostRatio.x, hostRatio.y);',
  ];
  const place = (point: string) =>
    live.has('resolution') ? point : `(${point} - 0.5 * ${host.resolution}) * hostZoom + 0.5 * ${size}`;
  const time = state.time === 0 ? host.time : `${host.time} + ${floatLiteral(state.time)}`;
  const supplied: Partial<Record<Role, string>> = {
    resolution: host.resolution,
    time,
    frame: `floor(60.0 * (${time}) + 0.5)`,
    mouse: `${host.mouse} == vec2(0.0) ? ${literalOf('vec2', undefined, state.mouse)} : ${place(host.mouse)}`,
  };

  const given = uniformsOf(scene, source);
  const sine = free('exactSin');
  const filled = uniforms.map((each) => ({ ...each, word: spelled(each.word), value: given[each.location] }));
  const values = filled.flatMap((uniform) => {
    if (isSampler(uniform)) return [];
    const role = roleIn(scene, uniform);
    const code = counterOf(uniform) || (role && live.has(role) && supplied[role]);
    if (code) return suppliedValue(uniform, code, host.click);
    return writtenValue(uniform, motion.get(keyOf(uniform.name)) ?? [], host.time, sine);
  });

  const kept = filled.flatMap((uniform) => {
    const buffer = bufferOf(uniform);
    return buffer ? { ...uniform, ...buffer } : [];
  });
  const colour = spelled(output);
  const statements = values.flatMap((value) => value.statements);
  const body = lines(
    ...values.map(({ declaration }) => declaration),
    statements.some((statement) => statement.includes(sine)) && sineCode(sine),
    hasTables &&
      tableCode(
        filled.filter((each) => isSampler(each) && !bufferOf(each)),
        kept,
        tokens,
        host.name,
      ),
    '',
    `vec4 ${spelled('gl_FragCoord')};`,
    `vec4 ${colour} = vec4(0.0);`,
    '',
    text.toString(),
  );
  const run = [
    ...(live.has('resolution') ? [] : zoom),
    `${spelled('gl_FragCoord')} = vec4(${source.isPass ? host.pixel : place(host.pixel)}, 0.5, 1.0);`,
    ...statements,
    `${spelled('main')}();`,
  ];
  return {
    scene,
    followsSize: live.has('resolution'),
    body,
    run: run.map((line) => `  ${line}`).join('\n'),
    colour,
    notes,
  };
}
