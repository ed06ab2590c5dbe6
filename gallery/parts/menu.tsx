import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import type { IconName } from './icon.tsx';

interface MenuProps {
  icon: IconName;
  label: string;
  isBusy?: boolean;
  onOpen?(): void;
  children: ComponentChildren;
}

/** A button in the masthead, and what drops from it. Safari has `popover` only from 17. */
export function Menu({ icon, label, isBusy, onOpen, children }: MenuProps) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!isOpen) return;
    const end = new AbortController();
    const options = { signal: end.signal };
    const leave = ({ target }: Event) =>
      setOpen([button, menu].some(({ current }) => current?.contains(target as Node)));
    const finish = () => {
      setOpen(false);
      button.current?.focus();
    };
    const choose = ({ target }: Event) => (target as Element).closest('button') && finish();
    document.addEventListener('pointerdown', leave, { ...options, capture: true });
    document.addEventListener('keyup', leave, options);
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && finish(), options);
    menu.current?.addEventListener('click', choose, options);
    return () => end.abort();
  }, [isOpen]);

  const toggle = () => {
    setOpen(!isOpen);
    if (!isOpen) onOpen?.();
  };
  return (
    <>
      <Button
        ref={button}
        icon={isBusy ? 'dots' : icon}
        label={<span>{label}</span>}
        aria-expanded={isOpen}
        aria-busy={isBusy}
        onClick={toggle}
      />
      <div ref={menu} class={`menu ${label.toLowerCase()}`} hidden={!isOpen}>
        {children}
      </div>
    </>
  );
}

export function MenuItem({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
}
