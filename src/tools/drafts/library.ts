// Bundled once into one module, which every draft is linked with.
export * from '../../index.ts';
export { hostOf } from '../../sides/loop/host.ts';
