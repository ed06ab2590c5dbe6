// The finding for a faithful port that float32 cannot hold.
import { type Finding, unlessProblem } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Fidelity } from './fidelity.ts';
import { askTapes } from './tapes/ask.ts';
import type { Loss, Step } from './tapes/loss.ts';

const PROOFS = {
  float64: "The port is faithful: in float64 the shader gives the reference's picture.",
  float32:
    "The port is faithful: with each step rounded to the nearest float32, the shader gives the reference's picture. A GPU may round otherwise.",
};

const CURES = {
  time: 'Wrap the time before it is used, on both sides: take it modulo the period of what it moves. A shader must be given the wrapped time, since float32 has already rounded a large one.',
  origin:
    'Move the origin, so that the large part is never added to the small one, or keep the two apart until the large one has been wrapped.',
  hash: 'Keep the number small before its fraction is taken. If this is a hash, hash in integers, which are exact on both sides.',
  turns:
    'Each turn magnifies the error of the last, so take fewer turns, or accept that these pixels differ.',
  threshold:
    'The value lies on the threshold. Move the threshold a little off it, on both sides, or decide in integers.',
  difference: 'Rewrite the formula so that it does not magnify a small difference between large numbers.',
};

/** From here on a float32 has only four digits after the point. */
const LARGE = 1000;
const MANY_TURNS = 8;

/** With `isCured`, another finding has the cure. */
export async function describeRounding(
  engine: Engine,
  scene: Scene,
  { faithfulIn = 'float64', pixels }: Fidelity,
  { tolerance, signal, isCured }: { tolerance: number; signal?: AbortSignal; isCured: boolean },
): Promise<Finding> {
  const shader = shaderOf(scene.pair);
  const loss = await unlessProblem(askTapes(engine, scene, 'findLoss', pixels, { tolerance, signal }));
  if (!loss) return { kind: 'rounding', message: `${PROOFS[faithfulIn]} Only rounding parts them.` };

  // A library function that is given too large a number is not at fault.
  const places = [loss.site.line, ...loss.callers].map((line) => placeInProgram(shader.source, line));
  const { file, line } =
    places.find(({ file, line }) => line && file === shader.source.files[0]) ?? places[0];
  const inside = places[0].file === file ? '' : `, in ${places[0].file}:${places[0].line}`;
  const { pixel, rounded } = loss;
  const sentences = [
    PROOFS[faithfulIn],
    `Here float32 loses the value${inside}: at pixel ${pixel.join(', ')}, ${describeLoss(loss)}.`,
    ...(isCured ? [] : [CURES[cureFor(loss, shader.source)]]),
  ];
  return {
    kind: 'rounding',
    message: sentences.join(' '),
    file,
    line,
    pixel: [...pixel],
    operands: rounded.operands,
    turn: inside ? undefined : loss.turn,
  };
}

function describeLoss({ site: { operation, scalar, builtIn }, rounded, exact }: Loss): string {
  // Nine digits tell any two float32s apart.
  const shown = (value: number) => Number(value.toPrecision(9));
  const written = ({ operands }: Step) =>
    /\w/.test(operation)
      ? `${operation}(${operands.map(shown).join(', ')})`
      : operands.map(shown).join(` ${operation} `);
  const [got, wanted] = [rounded, exact].map(({ result }) =>
    scalar === 'bool' ? Boolean(result) : shown(result),
  );
  return `${builtIn ? `within ${builtIn}(), ` : ''}${written(rounded)} gives ${got}, where in float64 ${written(exact)} gives ${wanted}`;
}

function cureFor({ how, site, exact, inputs, turn }: Loss, source: ShaderSource): keyof typeof CURES {
  const isLarge = exact.operands.some((value) => Math.abs(value) > LARGE);
  const isTime = translate(source).uniforms.some(
    ({ name, role }) => (role === 'time' || role === 'frame') && inputs.includes(name),
  );
  if (turn >= MANY_TURNS && !isLarge) return 'turns';
  if (isLarge && how !== 'absorbed' && ['fract', 'mod'].includes(site.builtIn ?? '')) return 'hash';
  if (isLarge && isTime) return 'time';
  if (isLarge || how === 'absorbed') return 'origin';
  return how === 'tipped' ? 'threshold' : 'difference';
}
