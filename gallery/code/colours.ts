import { tagHighlighter, tags } from '@lezer/highlight';

/** The classes of styles/code.css, for listings and the editor alike. */
export const COLOURS = tagHighlighter([
  { tag: tags.comment, class: 'tok-comment' },
  { tag: [tags.keyword, tags.typeName, tags.meta], class: 'tok-keyword' },
  { tag: tags.string, class: 'tok-string' },
  { tag: [tags.number, tags.bool, tags.atom], class: 'tok-number' },
  {
    tag: [tags.standard(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: 'tok-function',
  },
]);
