import { formatError } from '../../src/core/parity/verdict.ts';
import { ARGUMENTS, BUILT_INS, type BuiltIn } from '../../src/tools/accuracy/functions.ts';
import type { Accuracy } from '../../src/tools/accuracy/measure.ts';
import { TableHead } from '../parts/table-head.tsx';

const formatBound = (bound: number): string =>
  (Math.abs(bound) === Math.PI ? `${bound < 0 ? '-' : ''}π` : String(bound))
    .replace(/^0\.0{5}1$/, '1e-6')
    .replace(/^10{6}$/, '1e6');

/** Arguments with the same range are named together: "x, y in 0..1". */
function formatDomain({ domain }: BuiltIn): string {
  const ranges = domain.map((range) => range.map(formatBound).join('..'));
  return [...new Set(ranges)]
    .map((range) => `${ARGUMENTS.filter((_, index) => ranges[index] === range).join(', ')} in ${range}`)
    .join('; ');
}

const formatUlp = (ulp: number): string =>
  ulp < 1e5 ? Number(ulp.toPrecision(2)).toLocaleString('en') : ulp.toExponential(1).replace('+', '');

export function AccuracyTable({ accuracies }: { accuracies: ReadonlyMap<BuiltIn, Accuracy> }) {
  return Object.entries(BUILT_INS).map(([group, builtIns]) => (
    <table key={group} class="device-functions">
      <TableHead names={[group, 'largest error', 'largest ULP', 'median ULP']} />
      <tbody>
        {builtIns.map((builtIn, index) => (
          <Row key={index} builtIn={builtIn} accuracy={accuracies.get(builtIn)} />
        ))}
      </tbody>
    </table>
  ));
}

function Row({ builtIn, accuracy }: { builtIn: BuiltIn; accuracy?: Accuracy }) {
  return (
    <tr>
      <th scope="row">
        <code>{builtIn.glsl}</code> <span class="domain">{formatDomain(builtIn)}</span>
        {accuracy && accuracy.nonFinite > 0 && (
          <small>{accuracy.nonFinite.toLocaleString('en')} results are NaN or infinite.</small>
        )}
      </th>
      <td>{accuracy ? formatError(accuracy.maxAbsolute) : '–'}</td>
      <td title={accuracy && `At ${accuracy.worstAt.map((value) => value.toPrecision(9)).join(', ')}`}>
        {accuracy ? formatUlp(accuracy.maxUlp) : '–'}
      </td>
      <td>{accuracy ? formatUlp(accuracy.medianUlp) : '–'}</td>
    </tr>
  );
}
