import { storeProblem } from '../storage/store.ts';

export function Unsaved({ what }: { what: string }) {
  if (!storeProblem.value) return null;
  return (
    <p class="unsaved" role="alert">
      <strong>{what} is not being saved.</strong> {storeProblem}
    </p>
  );
}
