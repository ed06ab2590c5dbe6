import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLoaded } from '../parts/use-loaded.ts';
import { Loading } from './loading.tsx';
import { Failure, Page } from './page.tsx';

interface LazyPageProps {
  title: string;
  load(): Promise<VNode>;
  /** The page is loaded again when this changes. */
  version?: string;
  /** It has no masthead, so none is shown while it loads. */
  fillsWindow?: boolean;
}

/** A page whose code is fetched when it is first opened. */
export function LazyPage({ title, load, version, fillsWindow }: LazyPageProps) {
  const { value, error, canRetry } = useLoaded(load, [version]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (value) return value;
  const standIn = error ? (
    <Failure title="This page cannot be shown" error={error} canRetry={canRetry} />
  ) : (
    <Loading words="Loading…" />
  );
  return fillsWindow ? <main class="page">{standIn}</main> : <Page title={title}>{standIn}</Page>;
}
