/**
 * Runs in a page. Names each text or control that prints over another, lies over or under a panel that it is not
 * part of, is cut off where no scrolling reaches, or scrolls sideways.
 * `strips` selects the rows that are meant to scroll.
 */
export function layoutFaults(strips: string): string[] {
  /** Lines of tight type touch, and boxes are rounded to pixels. */
  const SLACK = 2;
  const CONTROLS = 'button, input, select, textarea, progress';
  const ANYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
  const root = document.querySelector(':modal') ?? document.body;
  const nameOf = (node) =>
    `"${(node.ariaLabel || node.textContent.trim() || node.className).slice(0, 24)}" in .${node.parentElement.closest('[class]')?.classList[0]}`;
  const within = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const faults = [];

  const boxes = [];
  /**
   * `clip` is what its ancestors let show, and its `reach` the heights that scrolling can bring into that.
   * A `layer` floats over the page and hides what is under it.
   */
  const visit = (element, clip, layer) => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const isShown = style.display === 'contents' || element.checkVisibility({ opacityProperty: true });
    if (!isShown || style.visibility === 'hidden' || style.clipPath === 'inset(50%)') return;
    const isPainted = style.backgroundColor !== 'rgba(0, 0, 0, 0)';
    const floats = /fixed|sticky|absolute/.test(style.position);
    if (floats && (isPainted || element.matches('.wipe'))) layer = element;

    const add = (node, whole, isPanel = false) => {
      const shown = within(whole, clip);
      if (whole.right - whole.left <= SLACK) return;
      if (!isPanel && (whole.top < clip.reach.top - SLACK || whole.bottom > clip.reach.bottom + SLACK))
        faults.push(`${nameOf(node)} is cut off above or below`);
      if (shown.bottom <= shown.top) return;
      if (!isPanel && !clip.isMeant && shown.right - shown.left < whole.right - whole.left - SLACK)
        faults.push(`${nameOf(node)} is cut off`);
      boxes.push({ node, layer, isPanel, ...shown });
    };
    if (element.matches(CONTROLS)) add(element, box);
    // A swatch is no panel, and the box of an inline element that wraps takes in its neighbours.
    else if (isPainted && element.hasChildNodes() && style.display !== 'inline') add(element, box, true);
    if (element.matches('input:read-write') && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${nameOf(element)} is too narrow for ${element.value}`);
    if (style.overflowX !== 'visible' && style.display !== 'contents')
      clip = {
        ...within(box, clip),
        reach: /auto|scroll/.test(style.overflowY)
          ? { ...ANYWHERE, top: box.top - element.scrollTop }
          : within(box, clip.reach),
        isMeant: clip.isMeant || element.matches(strips) || style.textOverflow === 'ellipsis',
      };
    for (const child of element.matches('select, textarea') ? [] : element.childNodes) {
      if (child instanceof Element) visit(child, clip, layer);
      else if (child instanceof Text && child.data.trim()) {
        const range = new Range();
        // Without the spaces at its ends, which may hang past a line.
        range.setStart(child, child.data.search(/\S/));
        range.setEnd(child, child.data.trimEnd().length);
        // A line's box is taller than its letters.
        for (const { left, right, top, bottom, height } of range.getClientRects())
          add(child, { left, right, top: top + height / 8, bottom: bottom - height / 8 });
      }
    }
  };
  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push('the page scrolls sideways');
  visit(root, { ...ANYWHERE, left: 0, right: clientWidth, reach: ANYWHERE }, root);

  boxes.sort((a, b) => a.top - b.top);
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(index + 1)) {
      if (b.top > a.bottom - SLACK) break;
      if (a.layer !== b.layer || (a.isPanel && b.isPanel)) continue;
      const { left, right } = within(a, b);
      if (right - left > SLACK && !a.node.contains(b.node) && !b.node.contains(a.node))
        faults.push(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
    }
  }
  return [...new Set(faults)];
}
