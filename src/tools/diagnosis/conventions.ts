import type { Finding } from '../../common/problem.ts';
import type { PaintedTile } from '../../core/parity/edges.ts';
import { errorBetween, scan } from '../../core/parity/scan.ts';
import type { Region } from '../../core/region.ts';
import type { Point } from '../../core/sketch/params.ts';
import { type Case, explainsAll, paintWindow } from './case.ts';
import { type Move, movesFor } from './moves.ts';
import { TINTS, type Tint, tinted } from './tints.ts';

const WINDOW = 48;
const SIFTED = 32;
/** How many guesses that fit the window are tried on the whole picture. */
const FULL_TRIALS = 8;

interface Guess {
  move: Move;
  tint: Tint;
  findings: Finding[];
  /** How many pixels of the window it leaves over tolerance. */
  left: number;
}

/** Looks for a difference in conventions, of place, of colour or of both, that explains the whole mismatch. */
export async function findConventions(inHand: Case): Promise<Finding[]> {
  const { sides, size } = inHand;
  const moves = movesFor(size.height, sides);
  const { guesses, painted } = await guessInWindow(await pastOutlines(inHand), moves, TINTS);
  for (const guess of guesses.slice(0, FULL_TRIALS)) {
    if ((await accountingFor(painted, painted.wrong, guess.move, [guess.tint], inHand)).length === 0)
      continue;
    const mended = tinted(guess.move.undo(sides), guess.tint);
    if (await explainsAll(mended, inHand)) return withStages(guess.findings, moves, inHand);
  }
  return [];
}

/** Outlines differ by up to about half of their contrast whatever is undone, so guesses are sifted by larger errors. */
async function pastOutlines(inHand: Case): Promise<Case> {
  const { sides, worst, tolerance, signal } = inHand;
  if (!(await sides.canvas?.hasOutlines(signal))) return inHand;
  return {
    ...inHand,
    tolerance: Math.max(tolerance, 0.6 * errorBetween(worst.reference, 0, worst.candidate, 0)),
  };
}

/** The guesses that fit a window round the worst pixel, the best first. */
async function guessInWindow(inHand: Case, moves: readonly Move[], tints: readonly Tint[]) {
  const { sides, size, tolerance, signal } = inHand;
  const painted = await paintWindow(inHand, WINDOW);
  const { tile, reference, candidate, wrong } = painted;

  const few = wrong.filter((_, index) => index % Math.ceil(wrong.length / SIFTED) === 0);
  const isInside = ([x, y]: Point) => x > 0 && x < size.width && y > 0 && y < size.height;

  const guesses: Guess[] = [];
  for (const move of moves) {
    // A few pixels spare most moves their painting. A reference may fail outside its picture.
    const inside = few.filter((pixel) => isInside(shownAt(tile, pixel, move)));
    const fitting = inside.length > 0 ? await accountingFor(painted, inside, move, tints, inHand) : tints;
    if (fitting.length === 0) continue;
    const undone = move.undo(sides);
    const [wanted, moved] = await Promise.all([
      undone.reference === sides.reference ? reference : undone.reference.paint(tile, signal),
      undone.candidate === sides.candidate ? candidate : undone.candidate.paint(tile, signal),
    ]);
    for (const tint of fitting) {
      // A few pixels may be left, to be proven edges on the whole picture. Most guesses leave more within a few rows.
      const most = wrong.length / 4;
      let left = 0;
      for (let at = 0; at < wanted.length && left <= most; at += 4 * WINDOW) {
        const [a, b] = [wanted, moved].map((values) => values.subarray(at, at + 4 * WINDOW));
        left += scan(...withTint(a, b, tint), tolerance).suspects.length;
      }
      if (left <= most) guesses.push({ move, tint, left, findings: [...move.findings, ...tint.findings] });
    }
  }

  // Fewest mistakes first: on a grey picture, any swap of channels fits as well as none.
  guesses.sort((a, b) => a.findings.length - b.findings.length || a.left - b.left);
  return { guesses, painted };
}

/** A mistake starts at the first stage that agrees only once it is undone. One made after the last stage has none. */
async function withStages(findings: Finding[], moves: Move[], inHand: Case): Promise<Finding[]> {
  const isFound = (undoing: Move | Tint) => undoing.findings.every((each) => findings.includes(each));
  const [foundMoves, foundTints] = [moves.filter(isFound), TINTS.filter(isFound)];
  const needs: [stage: string, findings?: Finding[]][] = [];
  for (const [stage, sides] of inHand.stages) {
    const { guesses } = await guessInWindow({ ...inHand, sides }, foundMoves, foundTints);
    needs.push([stage, guesses[0]?.findings]);
  }
  return findings.map((finding) => ({
    ...finding,
    stage: needs.find(([, needed]) => needed?.includes(finding))?.[0],
  }));
}

const withTint = (reference: Float32Array, candidate: Float32Array, { side, apply }: Tint) =>
  side === 'reference' ? ([apply(reference), candidate] as const) : ([reference, apply(candidate)] as const);

const shownAt = (tile: Region, pixel: number, { shows }: Move): Point =>
  shows(tile.x + (pixel % tile.width) + 0.5, tile.y + Math.floor(pixel / tile.width) + 0.5);

/**
 * A move can also make a fault vanish by looking past it. So the shader's wrong colours must be found in the reference.
 * Gives the tints with which most of them are.
 */
async function accountingFor(
  { tile, reference, candidate }: PaintedTile,
  wrong: number[],
  move: Move,
  tints: readonly Tint[],
  { sides, tolerance, signal }: Case,
): Promise<readonly Tint[]> {
  // A picture file has only its own pixels. There it must do that the move had something to line up.
  if (!sides.reference.sample)
    return move.findings.length === 0 || reference.some((value, at) => value !== reference[at & 3])
      ? tints
      : [];

  const points = Float64Array.from(wrong.flatMap((pixel) => shownAt(tile, pixel, move)));
  const sampled = await sides.reference.sample(points, signal);
  const painted = sampled.map((_, at) => candidate[wrong[at >> 2] * 4 + (at & 3)]);
  return tints.filter(
    (tint) => scan(...withTint(sampled, painted, tint), tolerance).suspects.length < wrong.length / 2,
  );
}
