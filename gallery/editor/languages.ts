// Highlighting and completion, for the loop and for shaders.
import bundle from 'virtual:diptych/library-bundle';
import { type Completion, type CompletionSource, insertCompletionText } from '@codemirror/autocomplete';
import { javascript, scopeCompletionSource } from '@codemirror/lang-javascript';
import { HighlightStyle, StreamLanguage, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { clike } from '@codemirror/legacy-modes/mode/clike';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Param } from '../../src/core/sketch/params.ts';
import type { SketchInfo } from '../../src/core/sketch/twins.ts';
import { blankComments } from '../../src/glsl/source/source.ts';
import type { Word } from '../../src/tools/drafts/library-bundle.ts';
import { BUILT_INS, KEYWORDS, TYPES } from './glsl-words.ts';

/** The same classes as a listing's, so that code looks alike everywhere. */
const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: 'hljs-comment' },
    { tag: [tags.keyword, tags.typeName, tags.meta], class: 'hljs-keyword' },
    { tag: tags.string, class: 'hljs-string' },
    { tag: [tags.number, tags.bool, tags.atom], class: 'hljs-number' },
    {
      tag: [tags.standard(tags.variableName), tags.function(tags.definition(tags.variableName))],
      class: 'hljs-title',
    },
  ]),
);

const setOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, true]));

const glsl = StreamLanguage.define({
  ...clike({
    name: 'glsl',
    keywords: setOf(KEYWORDS),
    types: setOf(TYPES),
    builtin: setOf(BUILT_INS.map(({ name }) => name)),
    blockKeywords: setOf(['for', 'while', 'do', 'if', 'else', 'struct']),
    atoms: setOf(['true', 'false']),
    hooks: {
      '#': (stream: { eatWhile(match: RegExp): void }) => stream.eatWhile(/\w/) !== undefined && 'meta',
    },
  }),
  // In place of its own, which would offer every word a second time.
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    indentOnInput: /^\s*[{}]$/,
  },
});

const DECLARATION = new RegExp(String.raw`\b(?:define|${TYPES.join('|')}) +(\w+)`, 'g');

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

/** Completes a name, and puts the line that declares it at the head of the shader. */
function declaring(option: Completion, line: string): Completion {
  return {
    ...option,
    apply(view, { label }, from, to) {
      const head = /^(\s*(#version|#extension|precision|\/\/).*\n)*/.exec(String(view.state.doc))?.[0] ?? '';
      const at = head.length <= from ? head.length : 0;
      view.dispatch(insertCompletionText(view.state, label, from, to), {
        changes: { from: at, insert: `${line}\n` },
      });
    },
  };
}

export function shaderLanguage(info: () => SketchInfo): Extension {
  const own = source((before, text) => {
    if (before.endsWith('.')) return [];
    const uniforms = [...inputsOf(info()), { name: 'resolution', type: 'vec2', about: 'In pixels.' }];
    const known: Completion[] = [
      ...[...KEYWORDS, ...TYPES].map((label) => ({ label, type: 'keyword' })),
      ...BUILT_INS.map(optionOf),
      ...bundle.words.gpu.map((word) =>
        text.includes(`${word.include}"`)
          ? optionOf(word)
          : declaring(optionOf(word), `#include "${word.include}"`),
      ),
      ...uniforms.flatMap(({ name, type, about }) => {
        const option = { label: `u_${name}`, detail: type, info: about, type: 'property' };
        if (!type) return [];
        const isDeclared = new RegExp(String.raw`\buniform\b[^;]*\bu_${name.replace(/\W/g, '.')}\b`).test(
          text,
        );
        return isDeclared ? option : declaring(option, `uniform ${type} u_${name};`);
      }),
    ];
    const declared = new Set([...blankComments(text).matchAll(DECLARATION)].map(([, name]) => name));
    for (const { label } of known) declared.delete(label);
    return [...known, ...[...declared].map((label) => ({ label, type: 'variable', boost: 1 }))];
  });
  return [glsl, colours, glsl.data.of({ autocomplete: own })];
}
