// A class page's signs of life, and its way back after the line, its kernel or the server has gone.

const BEAT_MS = 5000;
const LOOK_MS = 1500;
const GIVE_UP_MS = 20000;

/** @param {() => void} sync Asks the kernel for any frame that was missed. */
export function pulse(sync) {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  let lostAt = 0;

  const beat = () => document.hidden || sync();
  /** After a sleep the kernel has probably been reclaimed, so there is no sense in waiting for its answer. */
  function wake() {
    lostAt = document.hidden ? 0 : Date.now();
    beat();
  }
  async function look() {
    if (!lostAt || document.hidden) return;
    try {
      const answer = await fetch(`/alive${location.pathname}/${kernelId}`, { signal: AbortSignal.timeout(LOOK_MS) });
      const { kernel } = await answer.json();
      // A page that another has replaced stays as it is, or the two would take turns for ever.
      if (lostAt && (kernel === "gone" || (kernel === "here" && Date.now() - lostAt > GIVE_UP_MS))) {
        close();
        location.reload();
      }
    } catch {
      // No server just now. Reloading would leave the browser's own error page, which never tries again.
    }
  }
  const timers = [setInterval(beat, BEAT_MS), setInterval(look, LOOK_MS)];
  function close() {
    timers.forEach(clearInterval);
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
  }
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  return {
    /** @param {boolean} lost */
    report(lost) {
      lostAt = lost ? lostAt || Date.now() : 0;
    },
    close,
  };
}
