/** Lets input, drawing and messages in. A timer would add 4 ms, and in a hidden tab a second. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
