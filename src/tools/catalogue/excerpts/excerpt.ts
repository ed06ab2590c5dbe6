// The few lines of a twin that compute a stage: its mark, and from there back along the variables that it reads.
import type { Routine, Statement } from './statement.ts';

/** What fits under the pictures on a projector. */
const MOST_LINES = 8;

/** A statement, and those that hold it. */
interface Placed extends Statement {
  parents: Placed[];
}

/** The numbers of the lines, in order. Without a stage they are those of the picture. */
export function excerptOf(text: string, routines: Routine[], stage?: string): number[] {
  const lines = new Set<number>();
  for (const { isEntry, body } of routines) {
    const all = flatten(body, []);
    const marks =
      stage === undefined
        ? all.filter((each) => isEntry && !each.body).slice(-1)
        : all.filter((each) => each.stage === stage);
    if (marks.length > 0) traceBack(all, marks, lines);
  }

  const written = text.split('\n');
  const isComment = (line: number) => written[line - 1]?.trimStart().startsWith('//');
  // Half of a longer comment would only puzzle.
  for (const line of [...lines])
    if (lines.size < MOST_LINES && isComment(line - 1) && !isComment(line - 2)) lines.add(line - 1);
  return [...lines].sort((a, b) => a - b);
}

function flatten(statements: Statement[], parents: Placed[]): Placed[] {
  return statements.flatMap((statement) => {
    const placed = { ...statement, parents };
    return [placed, ...flatten(statement.body ?? [], [...parents, placed])];
  });
}

/** Adds the marks' lines and then, while there is room, those of their sources: the nearest first. */
function traceBack(all: Placed[], marks: Placed[], lines: Set<number>): void {
  const holdsAllMarks = (parent: Placed) => marks.every(({ parents }) => parents.includes(parent));
  const linesOf = (statement: Placed) =>
    [statement, ...statement.parents.filter((parent) => !holdsAllMarks(parent))].flatMap(
      (each) => each.lines,
    );

  // The loop also visits what it adds.
  const queue = [...marks];
  for (const [place, statement] of queue.entries()) {
    const wanted = linesOf(statement);
    // However long it is, the first source is shown: a mark alone says nothing.
    if (place > marks.length && new Set([...lines, ...wanted]).size > MOST_LINES) continue;
    for (const line of wanted) lines.add(line);
    queue.push(...sourcesOf(statement, all).filter((source) => !queue.includes(source)));
  }
}

/** The earlier statements that write what this one reads, the last first. What another stage has shown is not traced again. */
function sourcesOf(reader: Placed, all: Placed[]): Placed[] {
  const earlier = all.slice(0, all.indexOf(reader));
  const declarationOf = (name: string, at: Placed) =>
    all.slice(0, all.indexOf(at) + 1).findLast((each) => each.declares.includes(name) && isInScope(each, at));
  const shownUpTo = (name: string) =>
    reader.stage ? -1 : earlier.findLastIndex(({ stage, reads }) => stage && reads.includes(name));

  const isSource = (writer: Placed, index: number) =>
    [...writer.writes, ...writer.declares].some(
      (name) =>
        reader.reads.includes(name) &&
        index > shownUpTo(name) &&
        declarationOf(name, writer) === declarationOf(name, reader),
    );
  return earlier.filter(isSource).reverse();
}

/** What a loop's head declares lasts for the loop, and what any other statement does, for the block round it. */
function isInScope(declaration: Placed, at: Placed): boolean {
  const scope = declaration.body ? declaration : declaration.parents.at(-1);
  return !scope || scope === at || at.parents.includes(scope);
}
