import { useSignal } from '@preact/signals';
import { Icon } from './icon.tsx';

const CONFIRM_MS = 1500;

/** Copies a text. Only a secure page has a clipboard, so the text must also be there to select. */
export function CopyButton({ text, label }: { text: string; label: string }) {
  const outcome = useSignal<string | undefined>(undefined);
  const copy = async () => {
    outcome.value = await navigator.clipboard.writeText(text).then(
      () => 'Copied',
      () => 'Not allowed',
    );
    setTimeout(() => {
      outcome.value = undefined;
    }, CONFIRM_MS);
  };
  if (!isSecureContext) return null;
  return (
    <button type="button" class="button" title={label} aria-label={label} onClick={copy}>
      <Icon name={outcome.value === 'Copied' ? 'match' : 'copy'} />
      <span aria-live="polite">{outcome.value ?? 'Copy'}</span>
    </button>
  );
}
