// A shader on the CPU, as lint, diagnosis and the debugger run it with their probes.
import { shaderOf } from '../../core/pair.ts';
import type { Region } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Uniforms } from '../../sides/shader/device.ts';
import type { SimdDevice, SimdPass } from '../../sides/simd/device.ts';
import type { Variant } from './build.ts';
import { type Site, switchOf } from './sites.ts';
import type { Entry } from './watch.ts';

/** A shader in one state, ready to run. */
export interface Subject {
  device: SimdDevice;
  pass: SimdPass;
  source: ShaderSource;
  signal?: AbortSignal;
}

export type Pixel = [x: number, y: number];

/** Gives `use` a scene's shader, and points a fault in that at its own file and line. */
export function withSubject<T>(
  engine: Engine,
  scene: Scene,
  use: (subject: Subject) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { device, shader, withPass } = engine.simd(shaderOf(scene.pair));
  return withPass(scene, (pass) => use({ device, pass, source: shader.source, signal }), signal);
}

export function probedBy(subject: Subject, variant: Variant): Subject {
  return { ...subject, pass: { ...subject.pass, variant } };
}

export function switchedOn(subject: Subject, sites: readonly number[], more: Uniforms = {}): Subject {
  const { pass } = subject;
  const switches = Object.fromEntries(sites.map((site) => [switchOf(site), true]));
  return { ...subject, pass: { ...pass, uniforms: { ...pass.uniforms, ...more, ...switches } } };
}

export const sitesOf = async <S extends Site>({ device, pass }: Subject) =>
  (await device.build(pass)).sites as S[];

export const paint = ({ device, pass, signal }: Subject, region: Region) =>
  device.paint(pass, region, signal);

export const recordsAt = ({ device, pass, signal }: Subject, [x, y]: Pixel) =>
  device.watch<Entry>(pass, x, y, signal);
