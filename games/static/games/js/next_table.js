// Waits for the draw. It leaves the page only once the server has answered, so never for an error.

const POLL = 3000;
const PATIENCE = 10_000;

const news = /** @type {HTMLElement} */ (document.getElementById("news"));
let shown = /** @type {HTMLElement} */ (news.firstElementChild);
let isPolling = false;

/** @param {string} trouble The id of a notice, or nothing. */
function tell(trouble) {
  for (const id of ["lost", "shut-out"]) {
    document.getElementById(id)?.toggleAttribute("hidden", id !== trouble);
  }
}

/** @param {string} html */
function show(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const fresh = /** @type {HTMLElement} */ (parsed.content.firstElementChild);
  // Every table's save is news, and a screen reader would read the same words out for each.
  const words = [fresh, shown].map((part) => part.innerHTML.replace(/\s+/g, " "));
  if (words[0] !== words[1]) news.replaceChildren(fresh);
  shown = fresh;
}

async function poll() {
  if (isPolling || document.hidden) return;
  isPolling = true;
  const address = new URL(location.href);
  address.searchParams.set("version", shown.dataset.version ?? "");
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE);
  try {
    const response = await fetch(address, { signal: control.signal, redirect: "manual" });
    const onward = response.headers.get("Wippen-Go");
    const isNews = response.headers.has("Wippen-Outcome");
    if (onward) location.replace(onward);
    else if (isNews) show(await response.text());
    if (response.status === 404) tell("shut-out");
    else tell(isNews || response.status === 204 ? "" : "lost");
  } catch {
    tell("lost");
  } finally {
    clearTimeout(timer);
    isPolling = false;
  }
}

addEventListener("online", poll);
addEventListener("pageshow", poll);
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL);
