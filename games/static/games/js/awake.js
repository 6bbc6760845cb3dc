// Keeps the screen on. Browsers allow it on secure origins only, and let go when the page hides.

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
// Safari wants a tap first.
document.addEventListener("click", stayAwake, { once: true });
