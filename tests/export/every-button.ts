// Runs in a browser: each format, as a page asks for it.

import { Engine } from '../../src/sides/engine.ts';
import { LocalDevice } from '../../src/sides/webgl/local-device.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { FORMATS } from '../../src/tools/export/formats.ts';
import { exportFile } from '../../src/tools/export/in-page.ts';

export default async function ({ twins, state, texts, code }) {
  const spawn = () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  };
  const engine = new Engine(new Pool(spawn, 1), new LocalDevice());
  const job = {
    engine,
    pair: engine.pair(twins),
    state,
    code,
    backend: 'gpu',
    duration: 0.1,
    sketchTexts: () => texts,
  };
  const files = {};
  for (const name of Object.keys(FORMATS)) {
    const { file } = await exportFile(name, job);
    files[file.name] = await new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(',')[1]);
      reader.readAsDataURL(file);
    });
  }

  const stop = new AbortController();
  const huge = {
    ...job,
    state: { ...state, width: 16384, height: 16384 },
    signal: stop.signal,
    onProgress: () => stop.abort(),
  };
  return { files, stopped: await exportFile('png', huge).catch((error) => error.name) };
}
