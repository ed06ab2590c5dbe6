// Names the line at which a shader and its reference part, with no marks in either.
import { type Finding, unlessProblem } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import { isClamped } from '../../core/shown.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import { isOwnLine, placeOf } from '../../glsl/source/source.ts';
import type { Engine } from '../../sides/engine.ts';
import { onScalars } from '../../sides/float64/side.ts';
import { picturePass } from '../../sides/shader/programs.ts';
import type { Case } from './case.ts';
import { type CureSearch, cureScript, cureShader } from './cure.ts';
import { writtenAt } from './edits/shader.ts';
import type { Parting } from './parting/parting.ts';
import { linesOf, traceScript } from './parting/trace-script.ts';
import { describeParting } from './parting/words.ts';
import type { PartingApi } from './parting/worker-api.ts';
import { samplesOf } from './samples.ts';

const MOST_TRACED = 5;

export interface Divergence {
  finding: Finding;
  parting: Parting;
}

/** Nothing, if the sides differ only by rounding, or if a reference that cannot be traced leaves no proof. */
export async function findDivergence(
  engine: Engine,
  scene: Scene,
  inHand: Case,
): Promise<Divergence | undefined> {
  const { tolerance, signal, wrong } = inHand;
  const shader = shaderOf(scene.pair);
  const { source } = shader;
  const samples = await samplesOf(inHand);
  const traced = samples.slice(0, Math.min(MOST_TRACED, wrong.length));
  const { script, files = [] } = (await unlessProblem(traceScript(scene, traced, signal))) ?? {};

  const programLines = picturePass(scene, shader).program.split('\n');
  const isOwn = (line: number) => isOwnLine(source, placeInProgram(source, line).textLine);
  const ownLines = new Set(programLines.map((_, index) => index + 1).filter(isOwn));
  const parting = await onScalars(
    engine.simd(shader),
    scene,
    { mode: { precision: 'float64' } },
    (api: PartingApi, task) =>
      api.findParting(task, {
        samples,
        traced: traced.length,
        tolerance,
        isClamped: isClamped(scene),
        ownLines,
        script,
      }),
    { signal, threads: 1 },
  );
  if (!parting) return undefined;

  const written = writtenAt(source, parting.shader, programLines);
  const report = parting.reference && script?.reports[parting.reference.at];
  const file = files.find(({ file }) => file === report?.file);
  const search: CureSearch = { engine, scene, inHand, samples, parting };
  const cures = await Promise.all([
    cureShader(search, written),
    report && file && cureScript(search, file, report, script?.reports ?? []),
  ]);
  if (!script && !cures[0]) return undefined;
  const finding: Finding = {
    kind: 'diverges',
    message: describeParting(parting, report),
    ...placeOf(source, written.line),
    referenceFile: report?.file,
    referenceLine: report?.line,
    referenceCode: report && file && linesOf(file.text)[report.line - 1].trim(),
    pixel: parting.pixel,
    turn: parting.turn,
    cures: cures.filter((cure) => cure !== undefined),
  };
  return { finding, parting };
}
