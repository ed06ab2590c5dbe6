// In an exported project, the shader's twin is drawn after each frame of the sketch, from the sketch's own values.
import type { Scene } from '../../../core/scene.ts';
import { CONTROL_MAKERS, type Project } from '../../../sides/p5/project/code.ts';

const READERS: Record<string, (widget: string) => string> = {
  boolean: (widget) => `${widget}.checked()`,
  colour: (widget) => `rgbOf(${widget}.value())`,
};

/** Defines `follow(u)`, and starts `twin`. */
export function followScript({ pair }: Scene, { paramNames }: Project): string {
  const { params } = pair.info;
  // The twin loads its pictures itself.
  const declared = paramNames
    .filter((name) => params[name].type !== 'image')
    .map((name) => {
      const value = `params.${name} ?? u.${name}`;
      return `u.${name} = ${params[name].type === 'colour' ? `rgbOf(${value})` : value};`;
    });
  // The description lists the controls in the order in which `setup` makes them.
  const made = Object.entries(params)
    .filter(([name]) => !paramNames.includes(name))
    .map(([name, { type }], at) => {
      const widget = `controls[${at}]`;
      return `if (${widget}) u.${name} = ${READERS[type]?.(widget) ?? `${widget}.value()`};`;
    });
  return `let sketch;
let shaderSide;
let time = 0;
const controls = [];
const noiseSettings = {};

const rgbOf = (colour) => (Array.isArray(colour) ? colour : sketch.color(colour).levels.slice(0, 3).map((part) => part / 255));

function follow(u) {
  Object.assign(u, noiseSettings, { time, frameCount: sketch.frameCount });
  u.mouse = [sketch.mouseX, sketch.height - sketch.mouseY];
  u.mouseIsPressed = sketch.mouseIsPressed;${[...declared, ...made].map((line) => `\n  ${line}`).join('')}
}

p5.registerAddon((p5, fn, hooks) => {
  const after = (name, see) => {
    const own = fn[name];
    fn[name] = function (...args) {
      const result = own.apply(this, args);
      if (this === sketch) see(args, result);
      return result;
    };
  };
  for (const name of ${JSON.stringify(CONTROL_MAKERS)}) after(name, (args, control) => controls.push(control));
  after('noiseSeed', ([seed]) => (noiseSettings.p5NoiseSeed = seed >>> 0));
  after('randomSeed', ([seed]) => (noiseSettings.p5RandomSeed = seed >>> 0));
  after('noiseDetail', ([octaves, falloff]) => {
    if (octaves > 0) noiseSettings.p5NoiseOctaves = Math.ceil(octaves);
    if (falloff > 0) noiseSettings.p5NoiseFalloff = falloff;
  });

  hooks.presetup = function () {
    sketch ??= this;
  };
  hooks.postsetup = function () {
    if (this === sketch) shaderSide ??= new p5(twin);
  };
  hooks.predraw = function () {
    if (this === sketch) time = this.millis() / 1000;
  };
  hooks.postdraw = function () {
    if (this === sketch) shaderSide.redraw();
  };
});`;
}
