import type { Page } from 'playwright-core';
import { unpackError } from '../../../sides/workers/errors.ts';
import type { CalledPage, Calls } from '../../../sides/workers/page-calls.ts';

/** Node's end of a call to a page that has `answerCalls`. `onCrash` is for a page that gives no answer. */
export function callerOf<Known extends Calls>(page: Page, onCrash?: (error: unknown) => never) {
  return async <Name extends keyof Known & string>(name: Name, ...args: Parameters<Known[Name]>) => {
    const message: [string, unknown[]] = [name, args];
    const { value, error } = await page
      .evaluate(([name, args]) => (globalThis as CalledPage).answer(name, args), message)
      .catch(onCrash);
    if (error) throw unpackError(error);
    return value as Awaited<ReturnType<Known[Name]>>;
  };
}
