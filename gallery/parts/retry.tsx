/** For what did not arrive. A browser remembers a module that failed until the page is loaded again. */
export function Retry() {
  return (
    <button type="button" class="button retry" onClick={() => location.reload()}>
      Try again
    </button>
  );
}
