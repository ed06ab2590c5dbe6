declare module 'virtual:catalogue' {
  const entries: import('../src/tools/catalogue/catalogue.ts').Entry[];
  export default entries;
}

declare module 'virtual:diptych/why' {
  export const data: import('../src/tools/catalogue/catalogue.ts').SketchData;
  export const bundle: string;
}
