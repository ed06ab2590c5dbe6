import '../styles/sketch.css';
import { IconButton } from '../parts/icon.tsx';

/** The files that could not be opened, and why. It stands outside the page, which the others may have changed. */
export function Refusals({ lines, onDismiss }: { lines: string[]; onDismiss(): void }) {
  return (
    <div class="notices">
      <div class="notice" role="alert">
        <div>
          <strong>
            {lines.length > 1 ? `${lines.length} files were not opened` : 'A file was not opened'}
          </strong>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
      </div>
    </div>
  );
}
