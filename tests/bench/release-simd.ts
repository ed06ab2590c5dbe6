// The release's simd backend, for a page. `releasePath()` must have been called before this is bundled.
export { Pool } from '../../.release/src/render/cpu/pool.ts';
export { SimdDevice } from '../../.release/src/render/simd/device.ts';
