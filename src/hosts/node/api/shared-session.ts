// Calls share one browser for each driver, which closes by itself soon after the last, so that a script can end.
import { serial } from '../../../common/serial.ts';
import type { Driver } from '../remote/browser.ts';
import { Session } from '../session.ts';

const IDLE_MS = 1000;

const sessions = new Map<Driver, Session>();
let users = 0;
let idle: NodeJS.Timeout | undefined;
const inTurn = serial();

/** Keeps the browsers open until the function that it gives is called. */
export function hold(): () => void {
  users++;
  clearTimeout(idle);
  return () => {
    if (--users === 0 && sessions.size > 0) idle = setTimeout(close, IDLE_MS);
  };
}

/** One at a time, so that no call's time limit runs out while another has the thread or the GPU. */
export function withSession<T>(driver: Driver, use: (session: Session) => Promise<T>): Promise<T> {
  const release = hold();
  return inTurn(() => {
    const session = sessions.get(driver) ?? new Session({ driver });
    sessions.set(driver, session);
    return use(session);
  }).finally(release);
}

/** Closes the browser and the threads now, after the calls under way. A later call starts them again. */
export function close(): Promise<void> {
  return inTurn(async () => {
    clearTimeout(idle);
    const open = [...sessions.values()];
    sessions.clear();
    await Promise.all(open.map((session) => session.close()));
  });
}
