// Shadertoy's JSON as the shaders of a draft: one for each tab, with its channels written below its last line.
import * as v from 'valibot';
import { Problem } from '../../common/problem.ts';
import { channelPragma } from '../../glsl/passes/channel-pragma.ts';
import { COMMON } from '../../glsl/passes/read.ts';
import type { Channel } from '../../glsl/source/source.ts';

export interface Toy {
  title: string;
  /** The Image tab. */
  shader: string;
  /** `common`, and `bufferA` to `bufferD`. */
  passes: Record<string, string>;
  /** What is left out. */
  notes: string[];
}

/** Buffer A to D, as the site and as its API number them. */
export const BUFFER_IDS = ['4dXGR8', 'XsXGR8', '4sXGR8', 'XdfGR8'];
const API_IDS = ['257', '258', '259', '260'];
const LETTERS = 'ABCD';

const id = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '');
const text = v.optional(v.string());
const isTrue = (otherwise: boolean) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => String(value) === 'true'),
    ),
    otherwise,
  );

/** The API says `ctype` and `src` where the site's own export says `type` and `filepath`. */
const INPUT = v.object({
  channel: v.picklist([0, 1, 2, 3]),
  id,
  type: text,
  ctype: text,
  filepath: text,
  src: text,
  sampler: v.optional(
    v.object({
      filter: v.fallback(v.picklist(['nearest', 'linear', 'mipmap']), 'linear'),
      wrap: v.fallback(v.picklist(['clamp', 'repeat']), 'clamp'),
      vflip: isTrue(true),
      srgb: isTrue(false),
    }),
    { filter: 'linear', wrap: 'clamp' },
  ),
});
const TAB = v.object({
  code: v.string(),
  type: v.optional(v.string(), 'image'),
  name: v.optional(v.string(), ''),
  inputs: v.optional(v.array(INPUT), []),
  outputs: v.optional(v.array(v.object({ id })), []),
});
const SHADER = v.object({ info: v.optional(v.object({ name: text })), renderpass: v.array(TAB) });

type Tab = v.InferOutput<typeof TAB>;

/** The picture can do without these, unless a channel reads one, which is then refused. */
const LEFT_OUT: Record<string, string> = {
  sound: 'Its Sound tab is left out: sound shaders are not supported.',
  cubemap: 'Its Cube A tab is left out: cube maps are not supported.',
};

/** The shaders in some JSON, yet to be read: the API's answer, one shader, or a list of them. None, if it is not Shadertoy's. */
export function toysIn(json: unknown): unknown[] {
  const { Shader, shaders } = Object(json);
  return [Shader ?? shaders ?? json].flat().filter((each) => 'renderpass' in Object(each));
}

/** Throws a problem that says why, unless it can be run. */
export function readToy(json: unknown): Toy {
  const result = v.safeParse(SHADER, json);
  if (!result.success) throw damaged(`its ${v.getDotPath(result.issues[0])} cannot be read`);
  const { info, renderpass: tabs } = result.output;

  const pictures: string[] = [];
  const channelOf = ({ id, type, ctype, filepath, src, sampler }: Tab['inputs'][number]): Channel => {
    const { filter, wrap, vflip, srgb } = sampler;
    // These go into a directive, which a line's end or a comment would cut short.
    const [kind, path] = [
      (ctype ?? type ?? '').replace(/\W/g, '') || 'unknown',
      (filepath ?? src ?? id).replace(/^\w+:\/\/|\/+(?=\/)|[^\w./-]/g, ''),
    ];
    if (kind === 'buffer') {
      const tab = tabs.find(({ outputs }) => outputs[0]?.id === id);
      return { kind, name: bufferNamed(id, tab?.name) ?? 'unknown', filter, wrap };
    }
    if (kind !== 'texture') return { kind, name: kind, filter, wrap };
    if (!pictures.includes(path)) pictures.push(path);
    const [name, from] = [
      `picture${pictures.indexOf(path) + 1}`,
      path.startsWith('/') ? `shadertoy.com${path}` : path,
    ];
    return { kind: 'picture', name, filter, wrap, isTopDown: !vflip, isSrgb: srgb, from };
  };

  const texts = new Map<string, string>();
  for (const { type, name, code, inputs, outputs } of tabs) {
    if (Object.hasOwn(LEFT_OUT, type)) continue;
    const key =
      type === 'buffer' ? bufferNamed(outputs[0]?.id, name) : [COMMON, 'image'].find((each) => each === type);
    if (!key || texts.has(key))
      throw damaged(
        `it has a tab too many, "${name || type}", where there may be Image, Common and Buffer A to D`,
      );
    const pragmas = inputs
      .toSorted((a, b) => a.channel - b.channel)
      .map((input) => `${channelPragma(`iChannel${input.channel}`, channelOf(input))}\n`);
    texts.set(key, code.replace(/\r\n?/g, '\n') + (pragmas.length > 0 ? `\n\n${pragmas.join('')}` : ''));
  }
  const { image, ...passes } = Object.fromEntries([...texts].sort(([a], [b]) => (a < b ? -1 : 1)));
  if (image === undefined) throw damaged('it has no Image tab');
  const notes = Object.entries(LEFT_OUT).flatMap(([kind, note]) =>
    tabs.some(({ type }) => type === kind) ? note : [],
  );
  return { title: info?.name?.trim() ?? '', shader: image, passes, notes };
}

/** What Shadertoy calls the tab of one of `passes`. */
export const tabOf = (pass: string): string => (pass === COMMON ? 'Common' : `Buffer ${pass.at(-1)}`);

function bufferNamed(id: string, tab = ''): string | undefined {
  const letter =
    LETTERS[Math.max(BUFFER_IDS.indexOf(id), API_IDS.indexOf(id))] ?? /^Buf\w* ([A-D])$/.exec(tab)?.[1];
  return letter && `buffer${letter}`;
}

const damaged = (why: string) => new Problem('file', `This Shadertoy is damaged: ${why}.`);
