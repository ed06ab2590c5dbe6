// Highlighting and completion, for the loop, for shaders and for the files of a p5 project.
import bundle from 'virtual:diptych/library-bundle';
import { type Completion, type CompletionSource, insertCompletionText } from '@codemirror/autocomplete';
import { javascript, scopeCompletionSource } from '@codemirror/lang-javascript';
import { StreamLanguage, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { SketchCode } from '../../src/sides/engine.ts';
import { CALLS, VARIABLES } from '../../src/tools/drafts/from-p5.ts';
import type { Word } from '../../src/tools/drafts/library-bundle.ts';
import { typeOf } from '../../src/tools/drafts/starters.ts';
import type { TwinFile } from '../../src/tools/drafts/twin-files.ts';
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

const P5_INPUTS: Input[] = [
  { name: 'frameCount', type: 'float', about: 'As in p5: 1 in the first frame.' },
  { name: 'mouseIsPressed', type: 'bool' },
];

const inputsOf = ({ info, p5 }: SketchCode): Input[] => [
  ...Object.entries(info.params).map(([name, param]) => ({
    name,
    type: typeOf(param, p5 !== undefined),
    about: param.about,
  })),
  ...SHARED_INPUTS,
  ...(p5 ? P5_INPUTS : []),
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

export function languageOf({ part, name, isP5 }: TwinFile, sketch: () => SketchCode): Extension {
  if (!isP5) return part === 'cpu' ? loopLanguage(sketch) : shaderLanguage(sketch);
  // A p5 project can use nothing of the library.
  return /\.html$/i.test(name) ? [] : [/\.js$/i.test(name) ? javascript() : glsl, colours];
}

function loopLanguage(sketch: () => SketchCode): Extension {
  const support = javascript({ typescript: true });
  const own = source((before) => {
    if (!/(^|\W)u\.$/.test(before)) return before.endsWith('.') ? [] : bundle.words.cpu.map(optionOf);
    const sizes = ['width', 'height'].map((name) => ({ name, about: 'Of the picture, in pixels.' }));
    return [...inputsOf(sketch()), ...sizes].map(({ name, about }) => ({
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
function declaring(option: Completion, line: string | undefined, typed = option.label): Completion {
  if (line === undefined) return { ...option, apply: typed };
  return {
    ...option,
    apply(view, _, from, to) {
      const head = view.state.doc.line(headOf(String(view.state.doc)) + 1).from;
      view.dispatch(insertCompletionText(view.state, typed, from, to), {
        changes: { from: head <= from ? head : 0, insert: `${line}\n` },
      });
    },
  };
}

function shaderLanguage(sketch: () => SketchCode): Extension {
  const own = source((before, text) => {
    if (before.endsWith('.')) return [];
    const { declared, uniforms, includes } = namesIn(text);
    const inputs = [...inputsOf(sketch()), { name: 'resolution', type: 'vec2', about: 'In pixels.' }];
    const including = (file?: string) => (includes.has(file ?? '') ? undefined : `#include "${file}"`);
    const uniformFor = (input: string) => {
      const type = inputs.find(({ name }) => name === input)?.type;
      return uniforms.has(`u_${input}`) ? undefined : `uniform ${type} u_${input};`;
    };
    const known: Completion[] = [
      ...[...KEYWORDS, ...TYPES].map((label) => ({ label, type: 'keyword' })),
      ...BUILT_INS.map(optionOf),
      ...bundle.words.gpu.map((word) => declaring(optionOf(word), including(word.include))),
      ...inputs.flatMap(({ name, type, about }) =>
        type
          ? declaring({ label: `u_${name}`, detail: type, info: about, type: 'property' }, uniformFor(name))
          : [],
      ),
    ];
    for (const { label } of known) declared.delete(label);
    // Beside a p5 sketch, its own words complete to the shader's.
    for (const [label, { glsl, needs, hint }] of Object.entries(
      sketch().p5 ? { ...CALLS, ...VARIABLES } : {},
    )) {
      if (!glsl || declared.has(label)) continue;
      const line = needs && ('input' in needs ? uniformFor(needs.input) : including(needs.include));
      known.push(declaring({ label, detail: `is ${glsl}`, info: hint, boost: 2 }, line, glsl));
    }
    return [...known, ...[...declared].map((label) => ({ label, type: 'variable', boost: 1 }))];
  });
  return [glsl, colours, glsl.data.of({ autocomplete: own })];
}
