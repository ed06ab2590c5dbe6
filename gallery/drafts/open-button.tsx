import { useRef } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { openFiles } from './drop.ts';

/** Does what dropping files does, for a keyboard or a phone. */
export function OpenButton({ label, takesFolder }: { label: string; takesFolder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <Button
        icon="file"
        label={<span>{label}</span>}
        title="Open or drop a p5 project, a shader, a picture for it, exported drafts, or pictures from Diptych"
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(takesFolder && { webkitdirectory: true })}
        onChange={open}
      />
    </>
  );
}
