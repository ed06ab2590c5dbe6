import { afterAll } from 'vitest';
import { applyChoices, type Choices } from '../../src/core/state/choices.ts';
import { Session } from '../../src/hosts/node/session.ts';

/** One pool and one real browser for a test file. DIPTYCH_TEST_DRIVER picks the driver. */
export function useSession() {
  const session = new Session({ driver: process.env.DIPTYCH_TEST_DRIVER });
  afterAll(() => session.close());
  return session;
}

export async function sceneOf(session: Session, target: string, choices: Choices = {}) {
  const twins = await session.load(target);
  return session.scene(twins, applyChoices(twins.info, choices));
}
