declare module 'virtual:catalogue' {
  const entries: import('../src/site/catalogue.ts').Entry[];
  export default entries;
}

declare module 'virtual:diptych/why' {
  export const data: import('../src/site/catalogue.ts').SketchData;
  export const bundle: string;
}
