import { useLayoutEffect, useRef } from 'preact/hooks';

/** Shows an element that was made outside Preact. */
export function Mount({ element, ...rest }: { element: HTMLElement; class: string; style?: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} {...rest} />;
}
