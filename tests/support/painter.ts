import type { Scene } from '../../src/core/scene.ts';
import type { Backend } from '../../src/core/side.ts';
import type { Engine } from '../../src/sides/engine.ts';

export const painterOf = (engine: Engine, backend: Backend, scene: Scene, threads?: number) =>
  engine.side(scene.pair, backend).open(scene, threads);

/** A loaded sketch's scene, with another engine's sides. */
export const runBy = (engine: Engine, scene: Scene): Scene => ({ ...scene, pair: engine.pair(scene.pair) });

/** Only what can be sent to a page. */
export const codeOf = ({ id, info, module, shader }) => ({ id, info, module, shader });
