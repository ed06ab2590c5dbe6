import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import icon from '../common/icon.svg';
import { route } from '../common/route.ts';
import { nameTab, SITE_TITLE } from '../common/site.ts';
import { OfflineStatus, UpdateNotice } from '../offline/offline-status.tsx';
import { Retry } from '../parts/button.tsx';
import { SandboxNotice } from '../parts/sandbox-notice.tsx';
import type { Loaded } from '../parts/use-loaded.ts';
import { wall } from '../storage/wall.ts';

interface PageProps {
  /** Missing on the index. */
  title?: string;
  /** A class's link leads here, so whether the site is on the device stands at the top and not the foot. */
  isLanding?: boolean;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** What every page has around it. */
export function Page({ title, isLanding, actions, children }: PageProps) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    nameTab(title);
    // The link that was followed has left the page, and took the keyboard's place with it.
    // A draft's title changes as it is typed, and must not take the keyboard from its editor.
    if (title && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <div class="page">
      <header class="masthead">
        <a class="brand" href="#/" aria-label={`${SITE_TITLE}: all sketches`}>
          <img src={icon} alt="" width="22" height="22" />
          <span>{SITE_TITLE}</span>
        </a>
        {title && <h1>{title}</h1>}
        <div class="actions">
          {wall.value.length > 0 && route.value.page !== 'wall' && (
            <a class="button" href="#/wall">
              The class's wall
            </a>
          )}
          {actions}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {isLanding && <OfflineStatus />}
        <SandboxNotice />
        {children}
      </main>
      <footer class="colophon">
        <p>Both sides are painted by p5.js, on this device. {!isLanding && <OfflineStatus />}</p>
        <nav aria-label="More">
          <a href="#/why">Why they differ</a>
          <a href="#/device">Check this device</a>
          {import.meta.env.PROD && <a href="notices.txt">Licences</a>}
        </nav>
        <UpdateNotice />
      </footer>
    </div>
  );
}

export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="message" role="alert">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Why something did not load. */
export function Failure({ title, error, canRetry }: Omit<Loaded<unknown>, 'value'> & { title: string }) {
  return (
    <Message title={title}>
      <pre>{error}</pre>
      {canRetry && <Retry />}
    </Message>
  );
}
