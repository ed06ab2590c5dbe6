import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  label?: ComponentChildren;
  class?: string;
}

export function Button({ icon, label, class: look, ...rest }: ButtonProps) {
  return (
    <button type="button" class={look ? `button ${look}` : 'button'} {...rest}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button class="square" aria-label={label} title={label} {...rest} />;
}

/** For what did not arrive. A browser remembers a module that failed until the page is loaded again. */
export function Retry() {
  return <Button class="retry" label="Try again" onClick={() => location.reload()} />;
}

export function Chip({ label, isOn, ...rest }: ButtonProps & { isOn: boolean }) {
  return (
    <button type="button" class="chip" aria-pressed={isOn} {...rest}>
      {label}
    </button>
  );
}
