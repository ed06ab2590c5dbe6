/** A sandbox that blocks downloads does so without a sign. It blocks forms too, unless told, and that can be seen, except in WebKit. */
function isSandboxed(): boolean {
  let isBlocked = true;
  const form = document.body.appendChild(document.createElement('form'));
  form.onsubmit = (event) => {
    event.preventDefault();
    isBlocked = false;
  };
  form.requestSubmit();
  form.remove();
  return isBlocked;
}

const IS_SANDBOXED = isSandboxed();

/** A tab that is opened from a sandboxed frame keeps the frame's limits, even after a reload. */
export function SandboxNotice() {
  if (!IS_SANDBOXED) return null;
  return (
    <p class="sandboxed" role="note">
      <strong>Files cannot be saved here,</strong> since the page that led here does not allow it. Copy this
      address into a new tab to save or export.
    </p>
  );
}
