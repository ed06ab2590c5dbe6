// Strokes on a grid of 16.
const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3.5v9m5-9v9',
  rewind: 'M3.5 3.5v9m9-9v9L6 8z',
  previous: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  close: 'm4 4 8 8m0-8-8 8',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0m-1.2 3.3L14 14',
  link: 'm6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  save: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  edit: 'm2.5 13.5.8-3.2L11 2.6 13.4 5l-7.7 7.7zM9.5 4.1l2.4 2.4',
  file: 'M9 2H3.5v12h9V5.5zm0 0v3.5h3.5',
  target: 'M8 1.5v3m0 7v3M1.5 8h3m7 0h3M12 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0',
  exact: 'M3.5 6h9m-9 4h9',
  match: 'm3 8.5 3.3 3.3L13 4.5',
  drift: 'M2.5 8H6c3 0 4.5-1.5 7-4.5M6 8c3 0 4.5 1.5 7 4.5',
  unsure: 'M5.5 5.7a2.5 2.5 0 1 1 3.8 2.1C8.4 8.4 8 8.8 8 9.8M8 12.7v.1',
  warning: 'M8 3v6.5m0 3.2v.1',
  dots: 'M3.5 8h.1M8 8h.1m4.4 0h.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
