/** Tweakpane's inputs have no accessible names. This gives each of a row's inputs one. */
export function nameInputs(row: HTMLElement, name: string, about?: string): void {
  if (about) row.dataset.about = about;
  const label = (selector: string, labels: string[]) => {
    for (const [index, input] of row.querySelectorAll(selector).entries()) {
      input.setAttribute('aria-label', labels[index] ?? name);
      if (about) input.setAttribute('aria-description', about);
    }
  };
  label('input, select', []);
  label('button', [`Pick ${name}`]);
  label('.tp-pndtxtv input', [`${name} x`, `${name} y`]);
  label('.tp-coltxtv select', [`${name} colour model`]);
  label(
    '.tp-coltxtv input',
    [1, 2, 3].map((channel) => `${name} channel ${channel}`),
  );

  // Sliders and pickers are nameless boxes. The text field beside each takes the arrow keys too.
  for (const box of row.querySelectorAll<HTMLElement>('div[tabindex]')) box.removeAttribute('tabindex');
}
