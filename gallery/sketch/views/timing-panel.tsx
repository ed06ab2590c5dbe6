import '../../styles/timing.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../parts/button.tsx';
import { Benchmark, type Curve, overtakesAt, SIDES } from '../model/benchmark.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { Chart } from './chart.tsx';
import { TimingTable } from './timing-table.tsx';

/** Measures when it is opened, and again only when asked: it takes a while, and compiles shaders. */
export function TimingPanel({ model }: ModelProps) {
  const scene = model.frame.value.scene.value;
  const [benchmark, setBenchmark] = useState<Benchmark>();
  const start = () => setBenchmark(scene && new Benchmark(model, scene));
  useEffect(() => (benchmark ? undefined : start()), [scene]);
  useLayoutEffect(() => () => benchmark?.stop(), [benchmark]);

  if (!benchmark) return <p role="status">Timing starts once the picture is at rest.</p>;
  const isRunning = benchmark.isRunning.value;
  const isStale = benchmark.scene !== scene;
  const { width, height } = benchmark.scene.state;
  const doing = isRunning ? 'Measuring one side at a time.' : '';
  const note = isStale ? 'These times are for earlier settings.' : doing;
  const toggle = () => (isRunning ? benchmark.stop() : start());
  return (
    <div class="timing" data-stale={isStale}>
      <div>
        <h3>
          One picture of {width} × {height}
        </h3>
        <TimingTable benchmark={benchmark} lacksGpu={model.renderer.whyNoGpu.value !== undefined} />
        <p class="timing-run">
          <Button label={isRunning ? 'Stop' : 'Measure again'} disabled={!scene} onClick={toggle} />
          <strong role="status">{benchmark.problem.value ?? note}</strong>
        </p>
      </div>
      {benchmark.hasCurves && (
        <div>
          <h3>Time against size</h3>
          <Chart curves={benchmark.curves.value} />
          <p class="crossing">{!isRunning && crossings(benchmark.curves.value)}</p>
        </div>
      )}
    </div>
  );
}

const square = (side: number): string => `${side}\u00a0×\u00a0${side}`;

/** Where each of the shader's curves overtakes the loop on all its threads, in words. */
function crossings(curves: readonly Curve[]): string {
  const cpu = curves.findLast(({ backend }) => backend === 'cpu');
  if (!cpu) return '';
  const sentence = ({ name, ms }: Curve) => {
    const side = overtakesAt(ms, cpu.ms);
    const largest = SIDES[Math.min(ms.length, cpu.ms.length) - 1];
    if (side === undefined)
      return `${name}: behind the loop at ${square(largest)}, the largest size that both reached.`;
    return `${name}: ${side === 0 ? 'ahead of the loop at every size' : `overtakes the loop at about ${square(side)}`}.`;
  };
  return curves
    .filter(({ backend }) => backend !== 'cpu')
    .map(sentence)
    .join(' ');
}
