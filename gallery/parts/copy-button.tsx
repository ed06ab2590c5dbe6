import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import { Icon, type IconName } from './icon.tsx';

const CONFIRM_MS = 1500;

interface CopyButtonProps {
  text: string | (() => string);
  /** Its name, which says what it copies. */
  label: string;
  words?: string;
  icon?: IconName;
}

/** It copies over plain HTTP too, where there is no `navigator.clipboard`. */
export function CopyButton({ text, label, words = 'Copy', icon = 'copy' }: CopyButtonProps) {
  const outcome = useSignal<'Copied' | 'Not allowed'>();
  const press = async () => {
    outcome.value = (await copy(typeof text === 'string' ? text : text())) ? 'Copied' : 'Not allowed';
    setTimeout(() => {
      outcome.value = undefined;
    }, CONFIRM_MS);
  };
  return (
    <button type="button" class="button copy" title={label} aria-label={label} onClick={press}>
      <Icon name={outcome.value === undefined ? icon : outcome.value === 'Copied' ? 'match' : 'close'} />
      <span aria-live="polite" data-words={words}>
        {outcome.value ?? words}
      </span>
    </button>
  );
}
