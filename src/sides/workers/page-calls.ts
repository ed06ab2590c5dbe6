// The page's end of a call from Node. Bytes go by HTTP, several times faster than through the browser's debugging protocol.

import { packError } from './errors.ts';

export type Calls = Record<string, (...args: never[]) => Promise<unknown>>;

export type CalledPage = typeof globalThis & {
  answer(name: string, args: unknown[]): Promise<{ value?: unknown; error?: unknown }>;
};

export function answerCalls(calls: Calls): void {
  (globalThis as CalledPage).answer = (name, args) =>
    calls[name](...(args as never[])).then(
      (value) => ({ value }),
      (error) => ({ error: packError(error) }),
    );
}

export async function postBytes(url: string, bytes: ArrayBufferView): Promise<void> {
  await fetch(url, { method: 'POST', body: new Blob([bytes as ArrayBufferView<ArrayBuffer>]) });
}
