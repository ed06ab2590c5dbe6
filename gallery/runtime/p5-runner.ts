import type { LocalRunner, P5Runner } from '../../src/sides/p5/runner.ts';

async function workerText(): Promise<string> {
  const [worker, files] = await Promise.all([
    import('virtual:diptych/p5-worker'),
    import('virtual:diptych/p5-files'),
  ]);
  return `${worker.default};\n${files.default['p5.min.js']}`;
}

/** A `LocalRunner` that is fetched for the first p5 sketch, so that other pages go without it. */
export class LazyRunner implements P5Runner {
  #runner?: Promise<LocalRunner>;

  draw: P5Runner['draw'] = async (...args) => (await this.#loaded()).draw(...args);
  timeSketch: P5Runner['timeSketch'] = async (...args) => (await this.#loaded()).timeSketch(...args);

  warmUp(): void {
    this.#loaded();
    this.#tell('warmUp');
  }

  stop(): void {
    this.#tell('stop');
  }

  close(): void {
    this.#tell('close');
  }

  #loaded(): Promise<LocalRunner> {
    this.#runner ??= import('../../src/sides/p5/runner.ts').then(
      ({ LocalRunner }) => new LocalRunner(workerText),
    );
    return this.#runner;
  }

  /** A failure to load is left for `draw` to report. */
  #tell(call: 'warmUp' | 'stop' | 'close'): void {
    this.#runner?.then(
      (runner) => runner[call](),
      () => {},
    );
  }
}
