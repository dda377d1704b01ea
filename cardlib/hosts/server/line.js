// A class page's line to the server. Whatever cuts it, it comes back by itself.
//
// It is written into the page, so that it runs even if the server stops before the other files have come.

(() => {
  /** @typedef {typeof import("../../web/link.js")} ClassLink */
  const BEAT_MS = 3000;
  const PATIENCE_MS = 6000;
  const MOST_PATIENCE_MS = 30000;
  const RETRY_MS = 300;
  const UNNOTICED_MS = 1000; // a shorter break raises no alarm
  const [RELOAD, ELSEWHERE, LEFT] = [4000, 4001, 4002];

  const { line, folder } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const alarm = /** @type {HTMLElement} */ (document.querySelector(".page-alarm"));
  /** @type {(ms: number) => Promise<void>} */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  /** @param {"" | "away" | "elsewhere" | "fault"} trouble */
  function show(trouble) {
    alarm.hidden = !trouble;
    alarm.dataset.trouble = trouble;
  }

  /** Returns once the server answers. With none, a reload would leave the browser's own error page for good. */
  async function reachServer() {
    const began = performance.now();
    for (;;) {
      const asking = fetch("/line", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS / 2) });
      if ((await asking.catch(() => {}))?.ok) return;
      const waited = performance.now() - began;
      if (waited > UNNOTICED_MS) show("away");
      await pause(RETRY_MS * (0.5 + Math.random()) * (waited > 60000 ? 5 : 1));
    }
  }
  const reload = () => reachServer().then(() => location.reload());
  alarm.querySelector("button")?.addEventListener("click", reload);

  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<ClassLink["attend"]> | undefined} */
  let board;
  let deadline = 0;
  let patience = MOST_PATIENCE_MS; // until the first frame, since the whole class is fetching its files

  /** A line can die without closing, but it may also just be that slow. @param {number} [more] */
  function expectAnswer(more = 0) {
    deadline ||= window.setTimeout(() => {
      patience = Math.min(patience * 1.5, MOST_PATIENCE_MS);
      show("away");
      reconnect();
    }, patience + more);
  }

  function stopWaiting() {
    clearTimeout(deadline);
    deadline = 0;
  }

  /** What is done while the line is down is dropped: the table may have moved on by the time that it is back.
   * @param {object} message @param {ArrayBuffer[]} [files] */
  function send(message, [file] = []) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    if (file) socket.send(file);
    socket.send(JSON.stringify(message));
    expectAnswer((file?.byteLength ?? 0) / 100);
  }

  function hangUp() {
    stopWaiting();
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function connect() {
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + line);
    expectAnswer();
    socket.onopen = () => {
      send({ key: "beat" });
      board?.again();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      stopWaiting();
      if (message.kind !== "pong") patience = PATIENCE_MS;
      if (message.kind !== "pong" || alarm.dataset.trouble === "away") show("");
      board?.deliver(message);
    };
    socket.onclose = ({ code }) => {
      hangUp();
      // If a page that has been replaced came back by itself, the two would take turns for ever.
      if (code === ELSEWHERE) show("elsewhere");
      else if (code === RELOAD) pause(RETRY_MS).then(reload);
      else if (code !== LEFT) reconnect();
    };
  }

  async function reconnect() {
    hangUp();
    // Out of sight it may be a forgotten tab, which must not take the place of the one in use.
    do await pause(RETRY_MS * Math.random());
    while (document.hidden);
    await reachServer();
    board ? connect() : location.reload(); // a file that was on its way may never come
  }

  /** A tab that is out of sight gives no sign of life, so that its table does not wait for it. */
  const beat = () => document.hidden || send({ key: "beat" });

  async function begin() {
    const [loader, files] = await Promise.all([
      import(`${folder}modules.js`),
      fetch(`${folder}files.json`).then((answer) => answer.json()),
    ]);
    if (![...document.styleSheets].some((each) => each.href && each.cssRules.length)) throw Error("no styles");
    /** @type {ClassLink} */
    const link = await loader.install(files);
    board = link.attend("ck-place", { send, alarm: show });
  }

  connect();
  begin().catch(() => pause(UNNOTICED_MS).then(reload));
  setInterval(beat, BEAT_MS);
  addEventListener("pageshow", (event) => event.persisted && reload());
})();
