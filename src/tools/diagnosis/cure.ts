// A cure is an edit of one line that has been run, and with which the whole picture matches.
import { type Cure, unlessProblem } from '../../common/problem.ts';
import type { Painter } from '../../core/painter.ts';
import { type SideRole, shaderSideOf } from '../../core/pair.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Scene } from '../../core/scene.ts';
import type { ScriptFile } from '../../core/script.ts';
import { asCompared } from '../../core/shown.ts';
import type { Side } from '../../core/side.ts';
import { isOwnLine, placeOf } from '../../glsl/source/source.ts';
import type { Report } from '../../javascript/instrument.ts';
import { readScript } from '../../javascript/script.ts';
import type { Engine } from '../../sides/engine.ts';
import { scalarSide } from '../../sides/float64/side.ts';
import { type Case, coloursAt, explainsAll, paintersWith } from './case.ts';
import { scriptEdits } from './edits/script.ts';
import { shaderEdits, type Written } from './edits/shader.ts';
import { spliceLine } from './edits/splice.ts';
import type { Sample } from './parting/experiments.ts';
import type { Parting } from './parting/parting.ts';
import { linesOf } from './parting/trace-script.ts';

const MOST_EDITS = 5;

export interface CureSearch {
  engine: Engine;
  scene: Scene;
  inHand: Case;
  samples: Sample[];
  parting: Parting;
}

export async function cureShader(search: CureSearch, written: Written): Promise<Cure | undefined> {
  const { engine, scene, inHand, samples, parting } = search;
  const { shader, withShader } = shaderSideOf(scene.pair);
  const { source } = shader;
  const lines = source.text.split('\n');
  for (const splices of shaderEdits(source, written, parting).slice(0, MOST_EDITS)) {
    const { line, after } = spliceLine(source.text, splices) ?? {};
    if (!line || after === undefined || !isOwnLine(source, line)) continue;
    const text = lines.with(line - 1, after).join('\n');
    const edited = { ...shader, source: { ...source, text }, strictText: undefined, mayNotEnd: true };
    const works = async () => {
      // A guess is first tried at a few pixels, which needs no driver's compiler.
      const quick = asCompared(scene, scalarSide(engine.simd(edited), 'float64'));
      const isLikely = parting.repair || (await agreesAt(quick, samples, inHand));
      return isLikely && matches(search, 'candidate', withShader(edited));
    };
    const place = placeOf(source, line) as { file: string; line: number };
    if (await unlessProblem(works())) return { role: 'candidate', ...place, before: lines[line - 1], after };
  }
  return undefined;
}

export async function cureScript(
  search: CureSearch,
  { file, text }: ScriptFile,
  report: Report,
  reports: Report[],
): Promise<Cure | undefined> {
  const { scene, parting } = search;
  const { code } = readScript(text, file);
  const operands = report.operands.map((index) => reports[index]);
  const lines = linesOf(text);
  for (const splices of scriptEdits(code, report, operands, parting).slice(0, MOST_EDITS)) {
    const spliced = spliceLine(code, splices);
    if (!spliced) continue;
    const { line } = spliced;
    const before = lines[line - 1];
    const after = withTypes(before, code.split('\n')[line - 1], spliced.after);
    if (after === undefined) continue;
    const edited = lines.with(line - 1, after).join('\n');
    const works = async () => {
      const side = await scene.pair.reference?.script?.rewritten((each) =>
        each.file === file ? edited : each.text,
      );
      return side !== undefined && matches(search, 'reference', side);
    };
    if (await unlessProblem(works())) return { role: 'reference', file, line, before, after };
  }
  return undefined;
}

/** Makes the change from `bare` to `edited` in the line as it is written, if its types all lie before or after it. */
function withTypes(written: string, bare: string, edited: string): string | undefined {
  let [start, end] = [0, 0];
  while (start < bare.length && bare[start] === edited[start]) start++;
  while (end < Math.min(bare.length, edited.length) - start && bare.at(-1 - end) === edited.at(-1 - end))
    end++;
  const [tail, head] = [bare.slice(start), bare.slice(0, bare.length - end)];
  if (written.endsWith(tail)) return written.slice(0, written.length - tail.length) + edited.slice(start);
  return written.startsWith(head)
    ? edited.slice(0, edited.length - end) + written.slice(head.length)
    : undefined;
}

const matches = ({ scene, inHand }: CureSearch, role: SideRole, side: Side): Promise<boolean> =>
  explainsAll(paintersWith(scene, inHand.sides, role, side), inHand);

async function agreesAt(painter: Painter, samples: Sample[], { tolerance, signal }: Case): Promise<boolean> {
  const colours = await coloursAt(
    painter,
    samples.map(({ x, y }) => [x - 0.5, y - 0.5]),
    signal,
  );
  const wanted = Float32Array.from(samples.flatMap(({ wanted }) => wanted));
  return scan(wanted, colours, tolerance).suspects.length <= samples.length / 8;
}
