import type { ComponentChildren } from 'preact';
import { Notice } from '../../parts/notice.tsx';
import type { ModelProps } from '../model/sketch-model.ts';

/** What went wrong outside the panes: a save that does not load, or `children` in its place, and values that were ignored. */
export function Notices({ model, children }: ModelProps & { children?: ComponentChildren }) {
  const { settings, loadProblem } = model;
  const notice = settings.notice.value;
  const dismiss = () => {
    settings.notice.value = undefined;
  };
  return (
    <div class="notices">
      {children ??
        (loadProblem.value && (
          <div class="notice" role="alert">
            <div>
              <strong>The saved sketch does not load, so the last whole version is shown.</strong>
              <pre>{loadProblem.value.message}</pre>
            </div>
          </div>
        ))}
      {notice && <Notice {...notice} onDismiss={dismiss} />}
    </div>
  );
}
