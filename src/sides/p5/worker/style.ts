// The stand-in page has no layout and no style sheets. These are the answers that need neither.

const ROOT_FONT_PIXELS = 16;

/** What its own style gives it in pixels. Or else a picture has its own size, and a container the window's. */
export function sideOf(element: HTMLElement, side: 'Width' | 'Height'): number {
  const name = side === 'Width' ? 'width' : 'height';
  const styled = String(element.style[name]);
  if (styled.endsWith('px')) return Math.round(Number.parseFloat(styled));
  if (/^(CANVAS|IMG)$/.test(element.tagName)) return (element as HTMLImageElement)[name];
  return /^(HTML|BODY|MAIN|SECTION|DIV)$/.test(element.tagName) ? self[`inner${side}`] : 0;
}

/** p5 has the page take a font apart, as in `textFont('bold 2em serif')`. Here a canvas does. */
export function computedStyleOf({ style }: HTMLElement): object {
  const font = style.fontSize ? `${style.fontSize} serif` : style.font;
  const context = font && new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return style;
  context.font = font.replace(
    /([\d.]+)(r?em|%)/,
    (_, size, unit) => `${(size * ROOT_FONT_PIXELS) / (unit === '%' ? 100 : 1)}px`,
  );
  const [, manner, fontSize, fontFamily] = /^(.*?)([\d.]+px) (.*)/.exec(context.font) ?? [];
  const part = (words: RegExp) => words.exec(manner)?.[0] ?? 'normal';
  return {
    ...{ fontSize, fontFamily, fontStretch: 'normal', lineHeight: 'normal' },
    ...{ fontStyle: part(/italic|oblique/), fontVariant: part(/small-caps/), fontWeight: part(/bold|\d+/) },
    getPropertyValue: (name: string) => style.getPropertyValue(name),
  };
}
