// Going to another page of the site without leaving this one, so that Python keeps running.
//
// The next page is written over the document. Its scripts then run as on any visit, and the old page's listeners are
// gone, but the modules and the worker live on.

const SITE = new URL("../../../../", import.meta.url).href;
const KIT = new URL("../../../", import.meta.url).pathname.split("/").at(-2);
const STILL = /<div class="site-still" [^>]*? style='[^']*'><\/div>/g;

let showing = location.pathname;
let wanted = "";

/**
 * Take over this page's links and its Back button.
 * @param {{running(): boolean, leave(): void, arrive(): void}} host
 */
export function turnPages(host) {
  /** @param {string} address @param {boolean} onward Whether it is a new entry in the history. */
  async function turn(address, onward) {
    wanted = address;
    const html = await fetch(address).then(
      (answer) => (answer.ok ? answer.text() : ""),
      () => "",
    );
    if (wanted !== address) return;
    // A page of a later build needs its own code, and a page that is not there the browser's own message.
    if (!html.includes(`${KIT}/`)) return onward ? location.assign(address) : location.reload();
    dispatchEvent(new Event("pagehide"));
    host.leave();
    if (onward) history.pushState(null, "", address);
    showing = location.pathname;
    document.open();
    document.addEventListener("DOMContentLoaded", host.arrive);
    document.write(host.running() ? html.replace(STILL, "") : html);
    document.close();
    scrollTo(0, 0);
  }

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const usual = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !usual || link.target || link.hasAttribute("download")) return;
    if (!link.href.startsWith(SITE) || !link.pathname.endsWith(".html") || link.pathname === location.pathname) return;
    event.preventDefault();
    turn(link.href, true);
  });
  addEventListener("popstate", () => {
    wanted = "";
    if (location.pathname !== showing) turn(location.href, false);
  });
}
