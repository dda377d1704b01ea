"""Scripts for a page that force what a slow device, a bad line or an old browser would only sometimes do."""

LATE_CODE = """{
  // The module that starts the front end takes 3 s to load, every time.
  const Made = Blob;
  window.lateCode = 0;
  window.Blob = function (parts, options) {
    const starts = options?.type === "text/javascript" && /export (default|async function install)/.test(parts[0]);
    const wait = "await new Promise((go) => setTimeout(go, 3000)); lateCode++;";
    return new Made(starts ? [wait, ...parts] : parts, options);
  };
}"""

# `line.holds(text)` gives the milliseconds by which a message from the kernel is late, or Infinity to lose it.
LINE = """{
  window.line = { holds: () => 0, held: 0, sockets: [] };
  window.WebSocket = class extends WebSocket {
    constructor(...how) {
      super(...how);
      line.sockets.push(this);
      this.addEventListener("message", (event) => {
        const { data } = event;
        const late = event.isTrusted && line.holds(typeof data === "string" ? data : new TextDecoder().decode(data));
        if (!late) return;
        event.stopImmediatePropagation();
        line.held++;
        if (late < Infinity) setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })), late);
      });
    }
  };
}"""

LATE_MODELS = LINE + """line.holds = (text) => /"comm_open"|"update_states"|"kind": ?"assets"/.test(text) && 3000;"""

SAFARI_16_4 = """
  for (const [owner, ...names] of [
    [AbortSignal, "any"], [Promise, "withResolvers", "try"], [Object, "groupBy"], [Map, "groupBy"],
    [URL, "canParse", "parse"], [Document.prototype, "startViewTransition"],
    [Set.prototype, "union", "intersection", "difference", "isSubsetOf"], [window, "requestIdleCallback"],
    [HTMLElement.prototype, "showPopover"], [Iterator.prototype, "map", "filter", "find", "some", "every", "toArray"],
  ]) for (const name of names) delete owner[name];
"""
