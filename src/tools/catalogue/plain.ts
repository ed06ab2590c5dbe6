// A pattern's plain version is a p5 sketch whose id is the finished one's with this after it: `fbm-plain`.

export const PLAIN = 'plain';

export const plainIdOf = (id: string): string => `${id}-${PLAIN}`;

/** Missing unless the id is a plain version's. */
export const finishedIdOf = (id: string): string | undefined => /^(.+)-plain$/.exec(id)?.[1];
