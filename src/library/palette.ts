// Colours from one number. These give one channel at a time; the shader's give all three, as do those of colour.ts.
import { clamp, fract, mix } from './built-ins.ts';

/** Straight lines through four stops, from `a` at `t` = 0 to `d` at 1. Past either end it stays at that end. */
export function ramp(a: number, b: number, c: number, d: number, t: number): number {
  const at = 3 * clamp(t, 0, 1);
  if (at < 1) return mix(a, b, at);
  return at < 2 ? mix(b, c, at - 1) : mix(c, d, at - 2);
}

/** Inigo Quilez's cosine palette, with `rate` and `phase` in turns. Takes any `t`, and gives `base` ± `swing`. */
export function cosinePalette(base: number, swing: number, rate: number, phase: number, t: number): number {
  return base + swing * Math.cos(2 * Math.PI * fract(rate * t + phase));
}

/** Channel 0, 1 or 2 of a colour. The hue is in turns from red; the other two and the result are in 0..1. */
export function hsv(hue: number, saturation: number, value: number, channel: number): number {
  const pure = clamp(Math.abs(6 * fract(hue - channel / 3) - 3) - 1, 0, 1);
  return value * mix(1, pure, saturation);
}

/** An sRGB value in 0..1 as an amount of light in 0..1, which is what adds and multiplies truly. */
export function toLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}

/** An amount of light in 0..1 as an sRGB value in 0..1. */
export function toSrgb(light: number): number {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
}
