/**
 * Runs in a page. Names each text or control that prints over another, is cut off at the side, or scrolls sideways.
 * `strips` selects the rows that are meant to scroll.
 */
export function layoutFaults(strips: string): string[] {
  /** Lines of tight type touch, and boxes are rounded to pixels. */
  const SLACK = 2;
  const CONTROLS = 'button, input, select, textarea, progress';
  const root = document.querySelector(':modal') ?? document.body;
  const nameOf = (node) =>
    `"${(node.ariaLabel || node.textContent.trim() || node.className).slice(0, 24)}" in .${node.parentElement.closest('[class]')?.classList[0]}`;
  const faults = [];

  const boxes = [];
  /** `clip` is what its ancestors let show. A `layer` floats over the page and hides what is under it. */
  const visit = (element, clip, layer) => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const isShown = style.display === 'contents' || element.checkVisibility({ opacityProperty: true });
    if (!isShown || style.visibility === 'hidden' || style.clipPath === 'inset(50%)') return;
    if (/fixed|sticky|absolute/.test(style.position) && style.backgroundColor !== 'rgba(0, 0, 0, 0)')
      layer = element;

    const add = (node, { left, right, top, bottom }) => {
      const shown = {
        left: Math.max(left, clip.left),
        right: Math.min(right, clip.right),
        top: Math.max(top, clip.top),
        bottom: Math.min(bottom, clip.bottom),
      };
      if (right - left <= SLACK || shown.bottom <= shown.top) return;
      if (!clip.isMeant && shown.right - shown.left < right - left - SLACK)
        faults.push(`${nameOf(node)} is cut off`);
      boxes.push({ node, layer, ...shown });
    };
    if (element.matches(CONTROLS)) add(element, box);
    if (style.overflowX !== 'visible')
      clip = {
        left: Math.max(box.left, clip.left),
        right: Math.min(box.right, clip.right),
        top: Math.max(box.top, clip.top),
        bottom: Math.min(box.bottom, clip.bottom),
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
  visit(root, { left: 0, right: clientWidth, top: -Infinity, bottom: Infinity }, root);

  boxes.sort((a, b) => a.top - b.top);
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(index + 1)) {
      if (b.top > a.bottom - SLACK) break;
      const isAcross = Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK;
      if (isAcross && a.layer === b.layer && !a.node.contains(b.node) && !b.node.contains(a.node))
        faults.push(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
    }
  }
  return [...new Set(faults)];
}
