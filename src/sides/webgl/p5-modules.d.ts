// p5 ships types only for the whole library.
declare module 'p5/core' {
  export { default } from 'p5';
}
declare module 'p5/*' {
  const addon: (p5: unknown) => void;
  export default addon;
}
