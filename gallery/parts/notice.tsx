import { IconButton } from './button.tsx';

interface NoticeProps {
  title: string;
  lines: string[];
  role?: 'alert' | 'status';
  onDismiss(): void;
}

export function Notice({ title, lines, role = 'alert', onDismiss }: NoticeProps) {
  return (
    <div class="notice" role={role}>
      <div>
        <strong>{title}</strong>
        <ul hidden={lines.length === 0}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
