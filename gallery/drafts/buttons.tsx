import { useRef } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';
import { openFiles } from './drop.ts';

export function NewButton() {
  return (
    <>
      <OpenButton label="Open" />
      <a class="button" href="#/new">
        <Icon name="plus" />
        <span>New sketch</span>
      </a>
    </>
  );
}

/** Does what dropping files does, for a keyboard or a phone. */
export function OpenButton({ label }: { label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <button
        type="button"
        class="button"
        title="Open or drop a shader, exported drafts, or pictures from Diptych"
        onClick={() => input.current?.click()}
      >
        <Icon name="file" />
        <span>{label}</span>
      </button>
      <input ref={input} type="file" multiple hidden onChange={open} />
    </>
  );
}
