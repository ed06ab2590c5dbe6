export const loop = (body: string) => `function pixel(x, y, u) {\n  ${body}\n}`;
export const shader = (body: string) => `void main() {\n  ${body}\n}`;
export const GREY = { cpu: loop('return 0.2;'), shader: shader('gl_FragColor = vec4(0.2, 0.2, 0.2, 1.0);') };
export const AGREES = /^(exact|match)$/;
