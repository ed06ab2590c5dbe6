/** A column without a name has no heading. */
export function TableHead({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>{names.map((name) => (name ? <th scope="col">{name}</th> : <td />))}</tr>
    </thead>
  );
}
