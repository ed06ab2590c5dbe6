// Highlighting and completion, for the loop and for shaders.
import bundle from 'virtual:diptych/library-bundle';
import { type Completion, type CompletionSource, insertCompletionText } from '@codemirror/autocomplete';
import { javascript, scopeCompletionSource } from '@codemirror/lang-javascript';
import { StreamLanguage, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { SketchInfo } from '../../src/core/sketch/info.ts';
import type { Param } from '../../src/core/sketch/params.ts';
import type { Word } from '../../src/tools/drafts/library-bundle.ts';
import { COLOURS } from '../code/colours.ts';
import { glslMode, glslTokensOf } from '../code/glsl-mode.ts';
import { BUILT_INS, KEYWORDS, TYPES } from '../code/glsl-words.ts';

const colours = syntaxHighlighting(COLOURS);

const glsl = StreamLanguage.define({
  ...glslMode,
  // In place of its own, which would offer every word a second time.
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    indentOnInput: /^\s*[{}]$/,
  },
});

const HEAD_WORDS = ['#version', '#extension', 'precision'];

const GLSL_TYPES: Partial<Record<Param['type'], string>> = {
  number: 'float',
  integer: 'int',
  choice: 'int',
  boolean: 'bool',
  colour: 'vec3',
  point: 'vec2',
};

interface Input {
  name: string;
  type?: string;
  about?: string;
}

const SHARED_INPUTS: Input[] = [
  { name: 'time', type: 'float', about: 'In seconds.' },
  { name: 'seed', type: 'int', about: 'For the noises and for random().' },
  { name: 'mouse', type: 'vec2', about: 'In pixels, from the bottom left.' },
];

const inputsOf = ({ params }: SketchInfo): Input[] => [
  ...Object.entries(params).map(([name, { type, about }]) => ({ name, type: GLSL_TYPES[type], about })),
  ...SHARED_INPUTS,
];

const optionOf = ({ name, takes, about }: Word): Completion => ({
  label: name,
  detail: takes,
  info: about,
  type: takes ? 'function' : 'constant',
});

/** Completes a name, except in comments and strings. `options` is told what stands before it. */
function source(options: (before: string, text: string) => Completion[]): CompletionSource {
  return (context) => {
    if (/comment|string/i.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
    const word = context.matchBefore(/\w*/);
    const before = word ? context.state.sliceDoc(Math.max(word.from - 3, 0), word.from) : '';
    if (!word || /^\d/.test(word.text) || !(word.text || context.explicit || before.endsWith('u.')))
      return null;
    return { from: word.from, options: options(before, String(context.state.doc)), validFor: /^\w*$/ };
  };
}

export function loopLanguage(info: () => SketchInfo): Extension {
  const support = javascript({ typescript: true });
  const own = source((before) => {
    if (!/(^|\W)u\.$/.test(before)) return before.endsWith('.') ? [] : bundle.words.cpu.map(optionOf);
    const sizes = ['width', 'height'].map((name) => ({ name, about: 'Of the picture, in pixels.' }));
    return [...inputsOf(info()), ...sizes].map(({ name, about }) => ({
      label: name,
      info: about,
      type: 'property',
    }));
  });
  const sources = [own, scopeCompletionSource(Object.assign(Object.create(null), { Math }))];
  return [support, colours, sources.map((autocomplete) => support.language.data.of({ autocomplete }))];
}

/** How many lines must stay at the head of a shader: its version, extensions, precision and opening comment. */
function headOf(text: string): number {
  const openings = glslTokensOf(text).map((line) => line.find((token) => token.text.trim())?.text);
  const isHead = (word: string) => word.startsWith('//') || HEAD_WORDS.includes(word);
  const body = openings.findIndex((word) => word && !isHead(word));
  return openings.slice(0, body).findLastIndex(Boolean) + 1;
}

/** The names that a shader declares, those of them that are uniforms, and the files that it includes. */
function namesIn(text: string) {
  const tokens = glslTokensOf(text)
    .flat()
    .filter(({ text, tag }) => text.trim() && tag !== tags.comment);
  const [declared, uniforms, includes] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let isUniform = false;
  for (const [at, { text, tag }] of tokens.entries()) {
    const before = tokens[at - 1];
    if (text === 'uniform' || text === ';') isUniform = text === 'uniform';
    if (before?.text === '#include') includes.add(text.slice(1, -1));
    if (tag !== tags.variableName) continue;
    if (isUniform) uniforms.add(text);
    if (before?.tag === tags.typeName || before?.text === '#define') declared.add(text);
  }
  return { declared, uniforms, includes };
}

/** Completes a name, and puts the line that declares it at the head of the shader. */
function declaring(option: Completion, line: string): Completion {
  return {
    ...option,
    apply(view, { label }, from, to) {
      const head = view.state.doc.line(headOf(String(view.state.doc)) + 1).from;
      view.dispatch(insertCompletionText(view.state, label, from, to), {
        changes: { from: head <= from ? head : 0, insert: `${line}\n` },
      });
    },
  };
}

export function shaderLanguage(info: () => SketchInfo): Extension {
  const own = source((before, text) => {
    if (before.endsWith('.')) return [];
    const { declared, uniforms, includes } = namesIn(text);
    const inputs = [...inputsOf(info()), { name: 'resolution', type: 'vec2', about: 'In pixels.' }];
    const known: Completion[] = [
      ...[...KEYWORDS, ...TYPES].map((label) => ({ label, type: 'keyword' })),
      ...BUILT_INS.map(optionOf),
      ...bundle.words.gpu.map((word) =>
        includes.has(word.include ?? '')
          ? optionOf(word)
          : declaring(optionOf(word), `#include "${word.include}"`),
      ),
      ...inputs.flatMap(({ name, type, about }) => {
        const option = { label: `u_${name}`, detail: type, info: about, type: 'property' };
        if (!type) return [];
        return uniforms.has(option.label) ? option : declaring(option, `uniform ${type} u_${name};`);
      }),
    ];
    for (const { label } of known) declared.delete(label);
    return [...known, ...[...declared].map((label) => ({ label, type: 'variable', boost: 1 }))];
  });
  return [glsl, colours, glsl.data.of({ autocomplete: own })];
}
