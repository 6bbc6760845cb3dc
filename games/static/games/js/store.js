// What the phone keeps. Where the browser refuses storage, it lasts as long as the page.

const PREFIX = "wippen:";
const unkept = new Map();

export function read(name) {
  if (unkept.has(name)) return structuredClone(unkept.get(name));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
}

export function remove(name) {
  unkept.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Then it was never stored.
  }
}

export function names(start) {
  let kept = [];
  try {
    kept = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    // Then there is only what the page holds.
  }
  const all = new Set([...kept.map((name) => name.slice(PREFIX.length)), ...unkept.keys()]);
  return [...all].filter((name) => name.startsWith(start));
}

addEventListener("beforeunload", (event) => {
  if ([...unkept.keys()].some((name) => name.startsWith("save:"))) event.preventDefault();
});
