// Shadertoy's JSON, as the site exports it.

const IDS = { A: '4dXGR8', B: 'XsXGR8', C: '4sXGR8', D: 'XdfGR8' };
const USUAL = { filter: 'linear', wrap: 'clamp', vflip: 'true', srgb: 'false', internal: 'byte' };

export const buffer = (letter: string, sampler = {}) => ({
  type: 'buffer',
  id: IDS[letter],
  sampler: { ...USUAL, ...sampler },
});

export const picture = (sampler = {}) => ({
  type: 'texture',
  id: 'XdX3Rn',
  filepath: '/media/a/rock.jpg',
  sampler: { ...USUAL, ...sampler },
});

/** Each tab is the body of its `mainImage(o, p)`, which is its line 2, and then its channels. Common is a text. */
export const toyWith = (tabs: Record<string, string | unknown[]>) => ({
  ver: '0.1',
  info: { name: 'A toy' },
  renderpass: Object.entries(tabs).map(([name, tab]) => {
    if (typeof tab === 'string') return { name, type: 'common', code: tab, inputs: [], outputs: [] };
    const [body, ...inputs] = tab;
    return {
      name,
      type: name === 'Image' ? 'image' : 'buffer',
      code: `void mainImage(out vec4 o, vec2 p) {\n${body}\n}`,
      inputs: inputs.map((input: object, channel) => ({ ...input, channel })),
      outputs: [{ id: IDS[name.at(-1)] ?? '4dfGRr', channel: 0 }],
    };
  }),
});
