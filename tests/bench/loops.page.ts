// Runs in Node and in a page alike.
import { race } from './race.ts';

const BANDS = 8;
const ROWS = 8;
const WARM_UP_MS = 200;

/** JSON has no typed arrays. */
export const replacer = (_, value) =>
  ArrayBuffer.isView(value) ? { typed: value.constructor.name, values: [...value] } : value;
const reviver = (_, value) => (value?.typed ? globalThis[value.typed].from(value.values) : value);

/** Gives nanoseconds a pixel for each module of each sketch, over bands that are spread across its picture. */
export default async function run(sketches) {
  const results = {};
  for (const { id, modules, inputs } of sketches) {
    // As they reach a worker.
    const u = structuredClone(JSON.parse(await (await fetch(inputs)).text(), reviver));
    const out = new Float32Array(u.width * ROWS * 4);
    const painters = {};
    for (const [name, module] of Object.entries(modules)) {
      const host = (await import(module)).default;
      host.use(u);
      painters[name] = () => {
        for (let band = 0.5; band < BANDS; band++)
          host.paint({ x: 0, y: Math.floor((band * u.height) / BANDS), width: u.width, height: ROWS }, out);
      };
      for (let run = 0, end = performance.now() + WARM_UP_MS; run < 6 || performance.now() < end; run++)
        painters[name]();
    }
    const times = Object.entries(await race(painters, 7, 0));
    results[id] = Object.fromEntries(
      times.map(([name, ms]) => [name, (ms * 1e6) / (u.width * ROWS * BANDS)]),
    );
  }
  return results;
}
