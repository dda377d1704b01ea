// One widget's line to the kernel, and noticing when it has gone dead. Voila itself says nothing.

/** @import { Message, Model } from "./types.js" */

const PATIENCE_MS = 5000;
const PING_MS = 15000;

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {(message: Message) => void} receive
 * @param {(lost: boolean) => void} report
 */
export function connect(model, el, receive, report) {
  let deadline = 0;

  /** @param {object} content @param {ArrayBuffer[]} [buffers] */
  function send(content, buffers) {
    deadline ||= window.setTimeout(() => report(true), PATIENCE_MS);
    try {
      model.send(content, undefined, buffers);
    } catch {
      report(true);
    }
  }

  /** @param {Message} message */
  function listener(message) {
    clearTimeout(deadline);
    deadline = 0;
    report(false);
    receive(message);
  }

  function ping() {
    if (!document.hidden && el.clientWidth) send({ key: "ping" });
  }

  model.on("msg:custom", listener);
  const pinging = setInterval(ping, PING_MS);
  document.addEventListener("visibilitychange", ping);
  return {
    send,
    close() {
      model.off("msg:custom", listener);
      clearTimeout(deadline);
      clearInterval(pinging);
      document.removeEventListener("visibilitychange", ping);
    },
  };
}
