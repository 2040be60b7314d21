// Waiting without `setTimeout`, whose first call makes Deno 2 load Node's timers. That takes as
// long as starting Deno does.

/** What `work` gives, or undefined if it takes longer than `ms`. The work itself goes on. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const deadline = AbortSignal.timeout(Math.max(ms, 0));
    deadline.onabort = () => resolve(undefined);
    work.then(resolve, reject).finally(() => deadline.onabort = null);
  });
}

/** Lets all promises that are ready settle first. */
export function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      port2.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
