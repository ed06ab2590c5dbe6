import type { ComponentChildren } from 'preact';
import { Notice } from '../../parts/notice.tsx';
import type { ModelProps } from '../model/sketch-model.ts';

/** What went wrong outside the panes: the page's own `children`, and then values that were ignored. */
export function Notices({ model: { settings }, children }: ModelProps & { children?: ComponentChildren }) {
  const notice = settings.notice.value;
  const dismiss = () => {
    settings.notice.value = undefined;
  };
  return (
    <div class="notices">
      {children}
      {notice && <Notice {...notice} onDismiss={dismiss} />}
    </div>
  );
}
