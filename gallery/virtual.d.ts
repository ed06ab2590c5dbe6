declare module 'virtual:catalogue' {
  const entries: import('../src/tools/catalogue/catalogue.ts').Entry[];
  export default entries;
}

declare module 'virtual:diptych/why' {
  const why: { data: import('../src/tools/catalogue/catalogue.ts').SketchData; bundle: string };
  export default why;
}

declare module 'virtual:diptych/p5-worker' {
  const script: string;
  export default script;
}

declare module 'virtual:diptych/site' {
  const words: import('../src/tools/catalogue/catalogue.ts').SiteWords;
  export default words;
}
