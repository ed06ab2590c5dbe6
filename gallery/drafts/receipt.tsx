// What became of the files that were opened. It stands outside the page, which they may have changed.
import '../styles/sketch.css';
import { render } from 'preact';
import { Notice } from '../parts/notice.tsx';

interface Receipt {
  /** How many drafts were new, and how many were there already. */
  added: number;
  known: number;
  refused: string[];
}

/** Good news goes by itself. */
const GOOD_NEWS_MS = 10_000;
const MOST_LINES = 50;

const holder = document.body.appendChild(document.createElement('div'));
let timer: number | undefined;

const dismiss = () => render(null, holder);

export function showReceipt({ added, known, refused }: Receipt): void {
  clearTimeout(timer);
  const news = [
    added > 0 && `${added} ${added === 1 ? 'draft was' : 'drafts were'} added.`,
    known > 0 && `${known} ${known === 1 ? 'draft was' : 'drafts were'} here already.`,
    refused.length > 0 && `${refused.length} could not be opened.`,
  ].filter(Boolean);

  if (refused.length === 0) timer = window.setTimeout(dismiss, GOOD_NEWS_MS);
  const role = refused.length > 0 ? 'alert' : 'status';
  const notice = (
    <Notice role={role} title={news.join(' ')} lines={refused.slice(0, MOST_LINES)} onDismiss={dismiss} />
  );
  render(news.length > 0 && <div class="notices">{notice}</div>, holder);
}
