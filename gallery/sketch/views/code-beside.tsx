import '../../styles/beside.css';
import type { Sketch } from '../../common/catalogue.ts';
import { useLoaded } from '../../parts/use-loaded.ts';

/** The room for both twins beside the pictures, which is there before their grammars have loaded. */
export function CodeBeside({ sketch }: { sketch: Sketch }) {
  const { value, error } = useLoaded(() => import('../../code/whole-twins.tsx'), []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in the presenter a long one scrolls.
    <section class="code-beside" aria-label="Code" tabIndex={0}>
      {value ? <value.WholeTwins sources={sketch.sources} /> : error}
    </section>
  );
}
