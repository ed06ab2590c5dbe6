import type { Token } from 'markdown-it';
import { Problem } from '../../common/problem.ts';
import { isP5Script } from '../../sides/p5/read/recognise.ts';
import { type Code, type Exercise, KINDS, type Kind, type Line, type Puzzle } from './exercise.ts';
import { markdown } from './markdown.ts';

/** In characters. The longest of our own has under 3,000. */
export const MAX_EXERCISE = 2 ** 16;
const VERSION = '1';
const LONGEST_TITLE = 120;

const HEADINGS = { cpu: 'Loop', shader: 'Shader', hints: 'Hints', afterwards: 'Afterwards' };
const PORTED: Partial<Record<Kind, keyof Code>> = { 'to-shader': 'shader', 'to-loop': 'cpu' };

type Fault = (message: string, line?: number) => Problem;

/** A heading, its line, and the blocks under it. */
interface Section {
  name: string;
  line: number;
  blocks: Token[];
}

/** Reads an exercise's Markdown, or throws a problem that says what to mend. */
export function parseExercise(written: string, file: string): Exercise {
  const fault: Fault = (message, line) => new Problem('exercise', message, { file, line });
  if (written.length > MAX_EXERCISE)
    throw fault(`An exercise may have ${MAX_EXERCISE.toLocaleString('en')} characters, and this has more.`);

  const { kind, body } = readHead(written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), fault);
  const rows = body.split('\n');
  const textOf = (blocks: Token[]) =>
    blocks.map(({ map }) => rows.slice(map?.[0], map?.[1]).join('\n').trim());
  const [top, ...rest] = sectionsOf(body, fault);
  const blocksOf = (name: string) => rest.find((section) => section.name === name)?.blocks ?? [];

  const linesOf = (part: keyof Code): Line[] => {
    const fences = blocksOf(HEADINGS[part]).filter(({ type }) => type === 'fence');
    if (fences.length === 1) return fences[0].content.trimEnd().split('\n').map(readLine);
    const line = rest.find(({ name }) => name === HEADINGS[part])?.line;
    throw fault(
      `There must be a section "## ${HEADINGS[part]}" with one block of code between \`\`\` lines.`,
      line,
    );
  };
  const lines = { cpu: linesOf('cpu'), shader: linesOf('shader') };
  const [summary = '', ...task] = textOf(top.blocks);
  const hints = textOf(blocksOf(HEADINGS.hints)).map((hint) => hint.replace(/^(\d+[.)]|[-+*])\s+/, ''));
  return {
    kind,
    title: top.name.slice(0, LONGEST_TITLE),
    summary,
    task: task.join('\n\n'),
    starter: codeWithout('+', lines),
    isP5: isP5Script(codeWithout('-', lines).cpu) || undefined,
    puzzle: puzzleOf(kind, lines, fault),
    hints,
    afterwards: textOf(blocksOf(HEADINGS.afterwards)).join('\n\n'),
  };
}

/** The body keeps its line numbers. */
function readHead(text: string, fault: Fault): { kind: Kind; body: string } {
  const [head] = /^\s*--- *\n.*?^--- *$/msy.exec(text) ?? [''];
  const field = (name: string) =>
    new RegExp(`^${name} *:(.*)`, 'im').exec(head)?.[1].trim().replace(/['"]/g, '');
  const version = field('version') ?? VERSION;
  if (version !== VERSION)
    throw fault(`This exercise has format "${version}". This Diptych reads format ${VERSION}.`);
  const kind = KINDS.find((each) => each === field('kind')?.toLowerCase());
  if (!kind)
    throw fault(
      `It must start with "kind: …" between two lines of ---. Choose from: ${KINDS.join(', ')}.`,
      1,
    );
  return { kind, body: head.replace(/[^\n]/g, '') + text.slice(head.length) };
}

/** The title's section comes first. Each item of a list of hints is a block of its own. */
function sectionsOf(body: string, fault: Fault): Section[] {
  const tokens = markdown.parse(body, {});
  if (tokens[0]?.tag !== 'h1' || !tokens[1].content)
    throw fault(
      'It needs a title, such as "# Stripes", before anything else.',
      (tokens[0]?.map?.[0] ?? 0) + 1,
    );

  const sections: Section[] = [{ name: tokens[1].content, line: 1, blocks: [] }];
  for (const [index, token] of tokens.entries()) {
    if (index < 2 || !token.map) continue;
    const section = sections[sections.length - 1];
    const line = token.map[0] + 1;
    if (token.level === 0 && token.type === 'heading_open') {
      const free = Object.values(HEADINGS).filter(
        (name) => !sections.slice(1).some((each) => each.name === name),
      );
      const { content } = tokens[index + 1];
      const name = free.find((each) => each.toLowerCase() === content.toLowerCase());
      if (!name)
        throw fault(
          `The sections are ${Object.values(HEADINGS).join(', ')}, once each, so "${content}" cannot be one.`,
          line,
        );
      sections.push({ name, line, blocks: [] });
    } else if (section.name === HEADINGS.hints && /list/.test(token.type)) {
      if (token.level === 1) section.blocks.push(token);
    } else if (token.level === 0) section.blocks.push(token);
  }
  return sections;
}

/** A mark takes the place of a line's first space, so that marked and unmarked lines stay in line. */
function readLine(text: string): Line {
  const [mark] = text;
  if (mark !== '-' && mark !== '+') return { text };
  return { mark, text: text.slice(1).replace(/^ /, '  ') };
}

function codeWithout(left: Line['mark'], lines: Record<keyof Code, Line[]>): Code {
  const textOf = (part: keyof Code) =>
    lines[part].flatMap(({ text, mark }) => (mark === left ? [] : `${text}\n`)).join('');
  return { cpu: textOf('cpu'), shader: textOf('shader') };
}

function puzzleOf(kind: Kind, lines: Record<keyof Code, Line[]>, fault: Fault): Puzzle | undefined {
  const marked = (['cpu', 'shader'] as const).filter((part) => lines[part].some(({ mark }) => mark));
  if (kind === 'remix') {
    if (marked.length > 0) throw fault('A remix has no solution, so no line of its code starts with - or +.');
    return undefined;
  }
  const [part] = marked;
  const wanted = PORTED[kind];
  if (marked.length === 1 && part === (wanted ?? part))
    return { part, lines: lines[part], solution: codeWithout('-', lines) };
  const where = wanted ? `the ${HEADINGS[wanted].toLowerCase()}` : 'one twin';
  throw fault(
    `Mark the learner's lines, in ${where} alone: start a line with - if only the starter has it, and with + if only the solution does.`,
  );
}
