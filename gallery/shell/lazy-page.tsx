import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Retry } from '../parts/retry.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Message, Page } from './page.tsx';

interface LazyPageProps {
  title: string;
  load(): Promise<VNode>;
  /** The page is loaded again when this changes. */
  version?: string;
  /** It has no masthead, so none is shown while it loads. */
  isBare?: boolean;
}

/** A page whose code is fetched when it is first opened. */
export function LazyPage({ title, load, version, isBare }: LazyPageProps) {
  const { value, error, canRetry } = useLoaded(load, [version]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (value) return value;
  const standIn = error ? (
    <Message title="This page cannot be shown">
      <pre>{error}</pre>
      {canRetry && <Retry />}
    </Message>
  ) : (
    <p class="loading" role="status">
      Loading…
    </p>
  );
  return isBare ? <main class="page">{standIn}</main> : <Page title={title}>{standIn}</Page>;
}
