// Supplied to pages by src/hosts/site/config.ts.
declare module 'virtual:diptych/library-bundle' {
  const bundle: import('./library-bundle.ts').LibraryBundle;
  export default bundle;
}
