// The name that goes into saved pictures, so that a class's wall can say whose each is.
import { signal } from '@preact/signals';

/** It is not stored, since the next person at a school's computer is someone else. */
export const signature = signal('');

export function Signature() {
  return (
    <input
      class="signature"
      aria-label="Your name, for a class's wall"
      placeholder="Your name, for a class's wall"
      maxLength={60}
      value={signature}
      onInput={({ currentTarget }) => {
        signature.value = currentTarget.value;
      }}
    />
  );
}
