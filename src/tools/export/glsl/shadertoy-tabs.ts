// A sketch's shaders as Shadertoy's tabs. Its buffers have the size of the canvas, so a smaller one lies in their corner.
import { Problem } from '../../../common/problem.ts';
import { generationOf, hasBuffers, passSourceOf, turnsOf } from '../../../core/buffers.ts';
import { shaderOf } from '../../../core/pair.ts';
import type { BufferScene } from '../../../core/scene.ts';
import type { NumberParam } from '../../../core/sketch/params.ts';
import { sameInputs } from '../../../core/state/inputs.ts';
import { formatSize } from '../../../core/state/state.ts';
import { SHADERTOY_UNIFORMS } from '../../../glsl/passes/supplied.ts';
import { BUFFER_IDS } from '../../drafts/shadertoy.ts';
import { type ExportJob, sceneWith } from '../shared/job.ts';
import { lines } from '../shared/text.ts';
import { type Host, type Standalone, standalone } from './standalone.ts';

const SHADERTOY: Host = {
  name: 'Shadertoy',
  pixel: 'shadertoyCoord',
  resolution: 'iResolution.xy',
  time: 'iTime',
  mouse: 'iMouse.xy',
  click: ['iMouse.z', 'iMouse.w'],
  // The shader that Shadertoy wraps around this one declares them.
  reserved: ['mainImage', 'outColor', ...Object.keys(SHADERTOY_UNIFORMS)],
};

export interface Tabs {
  image: string;
  /** From Buffer A on, which every tab reads as iChannel0 and on. */
  buffers: string[];
  notes: string[];
}

const MAIN = 'void mainImage(out vec4 shadertoyColour, in vec2 shadertoyCoord) {';

const textOf = ({ body, run, colour }: Standalone, ...first: (string | false)[]): string =>
  lines(body, '', MAIN, ...first, run, `  shadertoyColour = ${colour};`, '}');

const cellIn = (channel: number) => `texelFetch(iChannel${channel}, ivec2(shadertoyCoord), 0)`;
const leaveIf = (condition: string, colour: string) =>
  `  if (${condition}) {\n    shadertoyColour = ${colour};\n    return;\n  }`;

export async function tabsOf(given: ExportJob): Promise<Tabs> {
  // Frames that build on each other start again there.
  const job =
    given.pair.info.buffers?.turns === 'frames' ? { ...given, state: { ...given.state, time: 0 } } : given;
  const scene = await sceneWith(job);
  if (hasBuffers(scene)) return withBuffers(job, scene);
  const image = await standalone(job, SHADERTOY);
  return { image: textOf(image), buffers: [], notes: image.notes };
}

async function withBuffers(job: ExportJob, scene: BufferScene): Promise<Tabs> {
  const { pair, state } = job;
  const plans = scene.buffers;
  const draws = Math.max(...plans.map(({ passes }) => passes));
  if (plans.length > (draws > 1 ? 1 : BUFFER_IDS.length)) {
    const message = `${pair.id} has ${plans.length} buffers. Shadertoy takes ${BUFFER_IDS.length}, or one that is drawn in several passes.`;
    throw new Problem('export', message);
  }
  const last = turnsOf(scene) === 'steps' ? await lastStepOf(job, scene) : undefined;
  const generation = turnsOf(scene) === 'once' ? '0' : draws > 1 ? `iFrame / ${draws}` : 'iFrame';
  const finished = draws > 1 ? `max((iFrame + 1) / ${draws} - 1, 0)` : 'iFrame';
  const frames = turnsOf(scene) === 'frames' && {
    frame: `float(${generation})`,
    frameCount: `float(${generation} + 1)`,
  };

  const other = { width: state.width + 7, height: state.height + 3 };
  const resized = (await sceneWith(job, other)) as BufferScene;
  const sizes = plans.map((plan, index) => [formatSize(plan), formatSize(resized.buffers[index])]);
  const isCanvas = sizes.map(([now, then]) => now === formatSize(state) && then === formatSize(other));
  const shader = shaderOf(pair);

  const make = async (hasFixedSize: boolean) => {
    const sizeOf = (index: number) =>
      isCanvas[index] && !hasFixedSize
        ? 'ivec2(iResolution.xy)'
        : `ivec2(${plans[index].width}, ${plans[index].height})`;
    const channels = (first: number) =>
      Object.fromEntries(
        plans.map(({ name }, index) => [name, { texture: `iChannel${first + index}`, size: sizeOf(index) }]),
      );
    const inPass = { ...frames, generation: `float(${generation})`, pass: `float(iFrame % ${draws})` };
    const inImage = { ...frames, ...(last !== undefined && { steps: `float(min(${finished}, ${last}))` }) };
    const passes: Standalone[] = [];
    for (const { name } of plans)
      passes.push(
        await standalone(job, SHADERTOY, {
          source: passSourceOf(scene, shader, name),
          buffers: channels(0),
          counters: inPass,
          hasFixedSize,
        }),
      );
    // A step of several passes takes as many frames, and Buffer B keeps the last whole one for the picture.
    const image = await standalone(job, SHADERTOY, {
      source: shader.source,
      buffers: channels(Number(draws > 1)),
      counters: inImage,
      hasFixedSize,
    });
    const buffers = passes.map((pass, index) =>
      textOf(
        pass,
        leaveIf(`any(greaterThanEqual(ivec2(shadertoyCoord), ${sizeOf(index)}))`, 'vec4(0.0)'),
        last !== undefined && leaveIf(`${generation} > ${last}`, cellIn(index)),
      ),
    );
    if (draws > 1)
      buffers.push(
        lines(MAIN, `  shadertoyColour = (iFrame + 1) % ${draws} == 0 ? ${cellIn(0)} : ${cellIn(1)};`, '}'),
      );

    const fixed = plans.filter((_, index) => hasFixedSize || !isCanvas[index]);
    const [width, height] = [
      Math.max(...fixed.map((plan) => plan.width)),
      Math.max(...fixed.map((plan) => plan.height)),
    ];
    const notes = [
      ...new Set([image, ...passes].flatMap((each) => each.notes)),
      ...(last === undefined
        ? []
        : [
            `It takes a step ${draws > 1 ? `every ${draws} frames` : 'in each frame'}, from step 0 up to ${last}.`,
          ]),
      ...(fixed.length > 0
        ? [`Its buffers need a canvas of at least ${formatSize({ width, height })}.`]
        : []),
    ];
    return {
      tabs: { image: textOf(image), buffers, notes },
      followsSize: [image, ...passes].every((each) => each.followsSize),
    };
  };
  const mayFollow = sizes.every(([now, then], index) => now === then || isCanvas[index]);
  const following = mayFollow ? await make(false) : undefined;
  return (following?.followsSize ? following : await make(true)).tabs;
}

/** The greatest `steps`, or the chosen one if what `prepare` makes holds for that alone. */
async function lastStepOf(job: ExportJob, scene: BufferScene): Promise<number> {
  const { max } = job.pair.info.params.steps as NumberParam;
  const chosen = generationOf(scene);
  const other = await sceneWith(job, {
    values: { ...job.state.values, steps: chosen === max ? chosen - 1 : max },
  });
  const names = Object.keys(scene.inputs).filter((name) => name !== 'steps');
  return sameInputs(scene.inputs, other.inputs, names) ? max : chosen;
}
