import MarkdownIt from 'markdown-it';

/** An exercise may be a stranger's, so there is no HTML, and nothing that would fetch or lead anywhere. */
export const markdown = new MarkdownIt('zero').enable([
  'backticks',
  'emphasis',
  'escape',
  'fence',
  'heading',
  'list',
  'newline',
]);
