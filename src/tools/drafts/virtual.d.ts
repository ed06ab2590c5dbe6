// Supplied to pages by src/hosts/site/library-bundle.ts.
declare module 'virtual:diptych/library-bundle' {
  const bundle: import('./library-bundle.ts').LibraryBundle;
  export default bundle;
}
