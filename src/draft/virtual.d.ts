// Supplied to pages by src/site/draft-kit.ts.
declare module 'virtual:diptych/draft-kit' {
  const kit: import('./kit.ts').Kit;
  export default kit;
}
