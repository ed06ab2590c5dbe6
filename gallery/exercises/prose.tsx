import { markdown } from '../../src/tools/exercises/markdown.ts';

/** An exercise's Markdown. Whatever else it holds is escaped. */
export function Prose({ text }: { text: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}
