import { formatError } from '../../src/core/parity/verdict.ts';
import { formatMs } from '../../src/core/timing/bench.ts';
import { patterns } from '../common/catalogue.ts';
import { sketchHref } from '../common/route.ts';
import type { Checks } from '../index/checks.ts';
import { Badge } from '../parts/badge.tsx';
import { TableHead } from '../parts/table-head.tsx';

const shown = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

export function SketchTable({ checks }: { checks: Checks }) {
  return (
    <table class="device-sketches">
      <TableHead names={['sketch', 'verdict', 'largest error', 'CPU', 'GPU']} />
      <tbody>
        {patterns.value.map((entry) => {
          const check = checks.of(entry);
          return (
            <tr key={entry.id}>
              <th scope="row">
                <a href={sketchHref(entry.id)}>
                  {entry.path && <img src={`${entry.path}.webp`} alt="" loading="lazy" />}
                  {entry.title}
                </a>
                {check?.message && <small>{check.message.split('\n')[0]}</small>}
              </th>
              <td>{check ? <Badge status={check.status} /> : '–'}</td>
              <td>{shown(check?.maxError, formatError)}</td>
              <td>{shown(check?.cpuMs, formatMs)}</td>
              <td>{shown(check?.gpuMs, formatMs)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
