import { Button, IconButton } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { hasUpdate, offline } from './offline.ts';

const WORDS = {
  saving: 'Saving the site for use offline…',
  ready: 'Ready to work offline.',
  unavailable: 'The site is not kept for use offline here.',
};

function lacking([first, ...others]: string[]): string {
  const files = others.length > 0 ? `${first} and ${others.length} more are` : `${first} is`;
  return `Cannot work offline yet: ${files} missing.`;
}

export function OfflineStatus() {
  const state = offline.value;
  return (
    <span class="offline" role="status" data-state={typeof state === 'object' ? 'missing' : state}>
      {state === 'ready' && <Icon name="match" />}
      {typeof state === 'object' ? lacking(state.missing) : state && WORDS[state]}
    </span>
  );
}

/** Only a person reloads a page, since only they know whether they are in the middle of something. */
export function UpdateNotice() {
  if (!hasUpdate.value) return null;
  const dismiss = () => {
    hasUpdate.value = false;
  };
  return (
    <div class="update" role="status">
      A newer version is ready.
      <Button label="Reload" onClick={() => location.reload()} />
      <IconButton icon="close" label="Not now" onClick={dismiss} />
    </div>
  );
}
