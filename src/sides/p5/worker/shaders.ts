// A driver counts the lines of a shader as p5 has extended it, and knows of no file.
import type { ProjectFiles } from '../project/code.ts';
import { wrap } from './p5.ts';

export interface ShaderFault {
  message: string;
  /** Missing where p5 wrote the line. */
  place?: { file: string; line: number };
}

/** p5 asks for a shader's log only when it has failed. */
let failed: { log: string; source: string } | undefined;

export function watchShaders(): void {
  for (const Context of [self.WebGL2RenderingContext, self.WebGLRenderingContext].filter(Boolean))
    wrap(
      Context.prototype,
      'getShaderInfoLog',
      (own) =>
        function (shader) {
          const log = own.call(this, shader);
          failed = { log, source: (this as unknown as WebGLRenderingContext).getShaderSource(shader) ?? '' };
          return log;
        },
    );
}

/** If an error is a shader's. Its place is the line, of a shader's file or a script's string, with the most lines alike around it. */
export function shaderFaultIn(message: string, { texts }: ProjectFiles): ShaderFault | undefined {
  const [, number, reason] = /ERROR: \d+:(\d+): (.*)/.exec(message) ?? [];
  if (!failed || !number || !message.includes(failed.log)) return undefined;
  const linesOf = (text: string) =>
    text.split('\n').flatMap((each, at) => (each.trim() ? { text: each.trim(), line: at + 1 } : []));
  const compiled = linesOf(failed.source);
  const wrong = compiled.findLastIndex(({ line }) => line <= Number(number));
  const places = Object.entries(texts).flatMap(([file, text]) => {
    const lines = linesOf(text);
    return lines.flatMap(({ text, line }, at) => {
      if (!text.includes(compiled[wrong]?.text)) return [];
      const alike = compiled.filter((each, index) => lines[at + index - wrong]?.text.includes(each.text));
      return { place: { file, line }, alike: alike.length };
    });
  });
  const [best] = places.sort((a, b) => b.alike - a.alike);
  return { message: `A shader does not compile: ${reason.trim()}`, place: best?.place };
}
