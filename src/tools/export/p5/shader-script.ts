// Shaders as strings in scripts, since a page opened from a folder may not fetch files.
import { findWords } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { portable } from '../glsl/portable.ts';
import { tidy } from '../shared/text.ts';

export const VERTEX_SCRIPT = `// Stretches plane(1, 1) over the whole canvas.
const vertexSource = \`#version 300 es
in vec3 aPosition;

void main() {
  gl_Position = vec4(sign(aPosition.xy), 0.0, 1.0);
}
\`;`;

export interface ShaderScript {
  /** Declares the shader's text. */
  own: string;
  /** Declares what that text includes. */
  library: string;
  /** The globals of both. */
  names: string[];
}

/** Declares `<name>Source`. */
export function shaderScript(source: ShaderSource, name: string): ShaderScript {
  const included = new Map<string, string>();
  const { text: plain } = portable(source);
  const tokens = plain.tokens();
  const body = plain
    .parts()
    .map(({ text, isIncluded }) => {
      if (!isIncluded || text.trim() === '') return inTemplate(text);
      const constant = `${name}Library${included.size > 0 ? included.size + 1 : ''}`;
      included.set(constant, `const ${constant} = \`\n${tidy(inTemplate(text))}\`;`);
      return `\${${constant}}\n`;
    })
    .join('');

  // Diptych gives every shader high precision, whether it asks or not.
  const precisions = ['float', 'int', 'sampler2D']
    .filter((type) => type !== 'sampler2D' || findWords(tokens, type))
    .filter((type) => !tokens.some(({ text }, at) => text === 'precision' && tokens[at + 2].text === type))
    .map((type) => `precision highp ${type};\n`);
  return {
    own: `const ${name}Source = \`${tidy(`#version 300 es\n${precisions.join('')}${body}`)}\`;`,
    library: [...included.values()].join('\n\n'),
    names: [`${name}Source`, ...included.keys()],
  };
}

// p5 cuts a shader apart at each "void main" and keeps two pieces, so any but the real one gets a second space.
const inTemplate = (text: string): string =>
  text.replace(/[`\\]|\$\{/g, '\\$&').replace(/(?<!^)void main|^void main(?!\s*\()/gm, 'void  main');
