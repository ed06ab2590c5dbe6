const BUILT_IN = ['width', 'height', 'resolution', 'time', 'seed', 'mouse', 'mouseIsPressed', 'frameCount'];

/** A variable's name as a parameter's, which GLSL must take too. One that is in use gets a number. Adds it to `taken`. */
export function freeName(wanted: string, taken: Set<string>): string {
  const plain = (wanted.match(/[a-z][a-z\d]*|(?<=[a-z\d]_+)\d[a-z\d]*/gi) ?? ['control']).join('_');
  let name = plain;
  for (let count = 2; taken.has(name) || BUILT_IN.includes(name); count++) name = plain + count;
  taken.add(name);
  return name;
}

/** The file of a project that an address means. A % that starts no escape stands for itself. */
export const pathOf = ({ pathname }: URL): string =>
  pathname
    .slice(1)
    .replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`=${escapes}`).get('') as string)
    .normalize();

/** Tells of scripts that are on another site, above the project's folder, or nowhere. */
export const lacking = (scripts: readonly string[]): string =>
  `Its page loads ${scripts.join(', ')}, which the project's folder does not have.`;
