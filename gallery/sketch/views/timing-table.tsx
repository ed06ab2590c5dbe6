import type { Backend } from '../../../src/core/side.ts';
import { type Bench, type CpuBench, formatMs } from '../../../src/core/timing/bench.ts';
import type { Timing } from '../../../src/core/timing/measure.ts';
import { TableHead } from '../../parts/table-head.tsx';
import type { Benchmark } from '../model/benchmark.ts';

/** Nothing follows from a time that is too short for the clock. */
const short = (value: number, unit = ''): string =>
  value > 0 && value < Infinity ? Number(value.toPrecision(3)) + unit : '–';

export function TimingTable({ benchmark, lacksGpu }: { benchmark: Benchmark; lacksGpu: boolean }) {
  const { methods, scene } = benchmark;
  const { prepareMs, buffers } = scene;
  const isStepped = scene.pair.info.buffers?.turns === 'steps';
  const turn = isStepped ? 'one step' : 'the buffers';
  const benches = benchmark.benches.value;
  const all = [...benches.values()];
  const cpu = all.find((bench): bench is CpuBench => bench.backend === 'cpu');
  const simd = all.find((bench): bench is CpuBench => bench.backend === 'simd');
  const gpu = all.find((bench) => bench.backend === 'gpu');
  const has = (wanted: Backend) => methods.some(({ backend }) => backend === wanted);
  const hasShader = has('gpu') && scene.pair.candidate?.shader !== undefined;
  const fastest = Math.min(...all.map(({ medianMs }) => medianMs));
  const ratioOf = ({ medianMs }: Bench) => short(all[0].medianMs / medianMs, '×');
  return (
    <>
      <table>
        <TableHead names={['', 'median', 'spread', 'Mpx/s', 'ratio']} />
        {methods.map((method) => {
          const bench = benches.get(method);
          const speed = bench && [short(bench.megapixelsPerSecond), ratioOf(bench)];
          const share = bench ? (bench.medianMs > 0 ? fastest / bench.medianMs : 1) : 0;
          return (
            <tbody key={method.name} class="method">
              <Row name={method.name} timing={bench} speed={speed} />
              <tr>
                <td colSpan={5}>
                  <span class="bar" style={`--colour: var(--${method.backend}); --share: ${share * 100}%`} />
                  {method.about}
                </td>
              </tr>
            </tbody>
          );
        })}
        <tbody class="apart">
          {prepareMs !== undefined && <Row name="CPU prepare, once" timing={{ medianMs: prepareMs }} />}
          {scene.pair.info.buffers?.inLoop && has('cpu') && (
            <Row name={`JavaScript, ${turn}`} timing={cpu?.step} />
          )}
          {buffers && has('simd') && <Row name={`SIMD, ${turn}`} timing={simd?.step} />}
          {buffers && has('gpu') && <Row name={`GPU, ${turn}`} timing={gpu?.step} />}
          {has('simd') && <Row name="SIMD compile, once" timing={{ medianMs: simd?.compileMs }} />}
          {hasShader && <Row name="GPU read-back" timing={gpu?.readBackTime} />}
          {hasShader && <Row name="GPU compile, once" timing={gpu?.compile} />}
        </tbody>
      </table>
      <p class="method">
        Each row is warmed up and then sampled while nothing else is painted. The spread holds the middle half
        of the samples, the ratio is against the first row, and a bar's length is speed.{' '}
        {buffers &&
          (isStepped
            ? 'Stepping is not in the picture’s times, here or in the chart: one step is timed by itself. '
            : 'The buffers are not in the picture’s times, here or in the chart: they are timed by themselves. ')}
        {lacksGpu && <strong>There is no GPU to use, so the table ends before it.</strong>}
        {gpu && (
          <>
            The draw was timed by{' '}
            {gpu.clock === 'wall' ? 'synchronised wall time' : 'a timer query that agreed with wall time'}, on{' '}
            {gpu.renderer}.{' '}
            {gpu.software && <strong>That is a software renderer: the shader ran on the CPU.</strong>}
          </>
        )}
      </p>
    </>
  );
}

interface RowProps {
  name: string;
  /** A single run has no spread. */
  timing?: Partial<Timing>;
  speed?: string[];
}

function Row({ name, timing, speed }: RowProps) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{timing?.medianMs === undefined ? '–' : formatMs(timing.medianMs)}</td>
      <td>{timing?.spreadMs !== undefined && formatMs(timing.spreadMs)}</td>
      <td>{speed?.[0]}</td>
      <td>{speed?.[1]}</td>
    </tr>
  );
}
