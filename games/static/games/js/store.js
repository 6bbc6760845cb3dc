// What the phone keeps. Where the browser refuses storage, it lasts as long as the page.

export const PREFIX = "wippen:";
/** @type {Map<string, unknown>} */
const unkept = new Map();

/** @param {string} name */
export function read(name) {
  if (unkept.has(name)) return JSON.parse(JSON.stringify(unkept.get(name)));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
}

/** @param {string} name */
export function remove(name) {
  unkept.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Then it was never stored.
  }
}

/** @param {string} start */
export function names(start) {
  /** @type {string[]} */
  let kept = [];
  try {
    kept = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    // Then there is only what the page holds.
  }
  const all = new Set([...kept.map((name) => name.slice(PREFIX.length)), ...unkept.keys()]);
  return [...all].filter((name) => name.startsWith(start));
}

export const isRefused = () => unkept.size > 0;

// The user must know before anything is entered.
write("tried", true);
if (!isRefused()) remove("tried");

addEventListener("beforeunload", (event) => {
  if ([...unkept.keys()].some((name) => name.startsWith("queued:"))) event.preventDefault();
});
