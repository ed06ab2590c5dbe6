// The parts of p5 that the two panes need: 205 kB gzipped, against 341 kB for the whole.
import accessibility from 'p5/accessibility';
import color from 'p5/color';
import p5 from 'p5/core';
import image from 'p5/image';
import math from 'p5/math';
import shape from 'p5/shape';
import webgl from 'p5/webgl';

for (const addon of [shape, accessibility, color, image, math, webgl]) addon(p5);
Object.assign(p5, { disableFriendlyErrors: true, loadingAnimation: false });

export type { p5 };

/** Starts a p5 instance that draws only when told to, with its canvas outside the page until someone adopts it. */
export function startP5(setup: (p: p5) => void): Promise<p5> {
  return new Promise((resolve, reject) => {
    new p5((p: p5) => {
      p.setup = () => {
        try {
          p.noLoop();
          setup(p);
          // After the canvas is made, since a new canvas takes the screen's density.
          p.pixelDensity(1);
          // p5 has work left after setup, such as setting touch-action on every canvas in the page.
          setTimeout(resolve, 0, p);
        } catch (error) {
          reject(error);
        }
      };
    }, document.createElement('div'));
  });
}
