import '../styles/snippet.css';
import { CopyButton } from './copy-button.tsx';

/** Code that is meant to be pasted somewhere else. */
export function Snippet({ caption, code }: { caption: string; code: string }) {
  return (
    <figure class="snippet">
      <figcaption>
        {caption}
        <CopyButton text={code} label={`Copy the code: ${caption}`} />
      </figcaption>
      <pre>{code}</pre>
    </figure>
  );
}
