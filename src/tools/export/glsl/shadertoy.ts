import { SHADERTOY_UNIFORMS } from '../../../glsl/passes/supplied.ts';
import type { ExportJob, Output } from '../shared/job.ts';
import { headingOf, lines, tidy } from '../shared/text.ts';
import { glimpse } from './motion.ts';
import { type Host, standalone } from './standalone.ts';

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

/** One shader for Shadertoy's Image tab. */
export async function shadertoy(job: ExportJob): Promise<Output> {
  const { scene, body, run, colour, notes } = await standalone(job, SHADERTOY);
  if ((await glimpse(job, scene)).some((value, i) => i % 4 === 3 && value < 0.999))
    notes.push('Shadertoy has no transparency, so it shows every colour as opaque.');
  const text = lines(
    headingOf(job.pair.info, notes),
    '',
    body,
    '',
    'void mainImage(out vec4 shadertoyColour, in vec2 shadertoyCoord) {',
    run,
    `  shadertoyColour = ${colour};`,
    '}',
  );
  return { code: tidy(text), notes };
}
