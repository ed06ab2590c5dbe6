import { formatMs } from '../../../src/render/bench.ts';
import type { Timing } from '../../../src/timing/measure.ts';
import { ColumnHeads } from '../../parts/column-heads.tsx';
import type { Study } from '../model/study.ts';

const short = (value: number): number => Number(value.toPrecision(3));

export function TimingTable({ study }: { study: Study }) {
  const benches = study.benches.value;
  const { prepareMs, grid } = study.scene;
  const gpu = benches.find((bench) => bench.backend === 'gpu');
  const hasGpu = study.rungs.some(({ name }) => name.startsWith('GPU'));
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            <ColumnHeads names={['median', 'spread', 'Mpx/s', 'ratio']} />
          </tr>
        </thead>
        <tbody>
          {study.rungs.map(({ name }, index) => {
            const bench = benches.at(index);
            const speed = bench && [
              short(bench.megapixelsPerSecond),
              `${short(benches[0].medianMs / bench.medianMs)}×`,
            ];
            return <Row key={name} name={name} timing={bench} speed={speed} />;
          })}
        </tbody>
        <tbody class="apart">
          {prepareMs !== undefined && <Row name="CPU prepare, once" timing={{ medianMs: prepareMs }} />}
          {grid && <Row name="CPU, one step" timing={benches.at(0)?.step} />}
          {grid && hasGpu && <Row name="GPU, one step" timing={gpu?.step} />}
          {hasGpu && <Row name="GPU read-back" timing={gpu?.readBackTime} />}
          {hasGpu && <Row name="GPU compile, once" timing={gpu?.compile} />}
        </tbody>
      </table>
      <p class="method">
        Each row is warmed up and then sampled while nothing else is painted. The spread holds the middle half
        of the samples, and the ratio is against one thread.{' '}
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
  timing?: Pick<Timing, 'medianMs'> & Partial<Timing>;
  speed?: (string | number)[];
}

function Row({ name, timing, speed }: RowProps) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{timing ? formatMs(timing.medianMs) : '–'}</td>
      <td>{timing?.spreadMs !== undefined && formatMs(timing.spreadMs)}</td>
      <td>{speed?.[0]}</td>
      <td>{speed?.[1]}</td>
    </tr>
  );
}
