/** Lets other work run for about a millisecond. Timers alone slow to 4 ms when one sets the next. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    setTimeout(() => port2.postMessage(null), 1);
  });
}
