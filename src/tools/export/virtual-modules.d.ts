// Supplied to pages by src/hosts/site/config.ts.
declare module 'virtual:diptych/library-texts' {
  const texts: Record<string, string>;
  export default texts;
}

declare module 'virtual:diptych/p5-files' {
  const files: Record<string, string>;
  export default files;
}

declare module 'virtual:diptych/p5-addon' {
  const script: string;
  export default script;
}
