// Bundled once, and put at the head of every draft's module.
export * as library from '../../index.ts';
export { hostOf } from '../../sides/loop/host.ts';
