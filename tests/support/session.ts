import { afterAll } from 'vitest';
import { Session } from '../../src/node/session.ts';
import { applyChoices, type Choices } from '../../src/sketch/choices.ts';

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
