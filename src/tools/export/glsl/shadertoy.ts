import { BUFFER_IDS } from '../../drafts/shadertoy.ts';
import { type ExportJob, type Output, sceneWith } from '../shared/job.ts';
import { headingOf, lines, tidy } from '../shared/text.ts';
import { glimpse } from './motion.ts';
import { tabsOf } from './shadertoy-tabs.ts';

const IMAGE_ID = '4dfGRr';
const SAMPLER = { filter: 'nearest', wrap: 'clamp', vflip: 'true', srgb: 'false', internal: 'byte' };

const nameOf = (buffer: number): string => `Buffer ${'ABCD'[buffer]}`;

/** One shader for Shadertoy's Image tab and one for each buffer: as a text to paste from, or as Shadertoy's JSON. */
export async function shadertoy(job: ExportJob): Promise<Output> {
  const { image, buffers, notes } = await tabsOf(job);
  if ((await glimpse(job, await sceneWith(job))).some((value, i) => i % 4 === 3 && value < 0.999))
    notes.push('Shadertoy has no transparency, so it shows every colour as opaque.');
  const { info } = job.pair;

  if (job.ending === 'json') {
    const inputs = buffers.map((_, channel) => ({
      channel,
      type: 'buffer',
      id: BUFFER_IDS[channel],
      filepath: `/media/previz/buffer0${channel}.png`,
      sampler: SAMPLER,
    }));
    const tab = (name: string, type: string, id: string, code: string) => ({
      name,
      type,
      description: '',
      inputs,
      outputs: [{ id, channel: 0 }],
      code: tidy(code),
    });
    const renderpass = [
      tab('Image', 'image', IMAGE_ID, lines(headingOf(info, notes), '', image)),
      ...buffers.map((code, index) => tab(nameOf(index), 'buffer', BUFFER_IDS[index], code)),
    ];
    const about = { id: '-1', name: info.title, description: info.summary, tags: info.tags };
    return { code: `${JSON.stringify({ ver: '0.1', info: about, renderpass }, null, 2)}\n`, notes };
  }

  if (buffers.length === 0) return { code: tidy(lines(headingOf(info, notes), '', image)), notes };
  const channels = buffers.map((_, index) => `iChannel${index} to ${nameOf(index)}`).join(', ');
  notes.push(`Paste each part into the tab that it names. In every tab set ${channels}, and then rewind.`);
  const parts = [...buffers.map((code, index) => [nameOf(index), code]), ['Image', image]];
  return {
    code: tidy(
      lines(
        headingOf(info, notes),
        ...parts.map(([name, code]) => `\n// ======== ${name} ========\n\n${code}`),
      ),
    ),
    notes,
  };
}
