declare module 'virtual:catalogue' {
  const entries: import('../src/site/catalogue.ts').Entry[];
  export default entries;
}
