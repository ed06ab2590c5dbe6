// Bundled once, and put at the head of every draft's module.
export * as library from '../index.ts';
export { hostOf } from '../render/cpu/host.ts';
