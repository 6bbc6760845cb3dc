// Cuts the room's list into pages that fit the screen, and turns them.

const MOST_COLUMNS = 4;
// A short list is set larger, while it still takes one page.
const SHORT_LIST = 24;
const SIZES = ["1.5em", "1.25em", "1em"];

const room = () => /** @type {HTMLElement} */ (document.getElementById("room"));
const list = () => /** @type {HTMLElement} */ (room().querySelector("ol"));
const isPaged = matchMedia("(min-width: 40rem)");

let page = 0;
let pages = 1;
let shows = "";
let timer = 0;

/**
 * Columns that do not fit run on to the right, where they are the later pages.
 * @type {(size: string, columns: number) => number}
 */
function pagesWith(size, columns) {
  const lines = list();
  Object.assign(lines.style, { fontSize: size, columnCount: String(columns) });
  const isLastResort = size === "1em" && columns === 1;
  lines.classList.toggle("whole-words", !isLastResort);
  const items = [...lines.children];
  if (!isLastResort && items.some((item) => item.scrollWidth > item.clientWidth)) return Infinity;
  const { left, width } = lines.getBoundingClientRect();
  const last = items.at(-1)?.getBoundingClientRect();
  const needed = last ? Math.ceil((last.right - left) / width) : 1;
  return needed > 1 && size !== "1em" ? Infinity : needed;
}

/** The fewest pages; of those, the largest letters and then the fewest columns. */
function layOut() {
  const sizes = list().children.length > SHORT_LIST ? ["1em"] : SIZES;
  let best = { size: "1em", columns: 1, needed: Infinity };
  for (const size of sizes) {
    for (let columns = 1; columns <= MOST_COLUMNS && best.needed > 1; columns += 1) {
      const needed = pagesWith(size, columns);
      if (needed < best.needed) best = { size, columns, needed };
    }
  }
  return pagesWith(best.size, best.columns);
}

function showPage() {
  list().style.transform = `translateX(${-100 * page}%)`;
  const counter = /** @type {HTMLElement} */ (document.getElementById("page"));
  counter.textContent = pages > 1 ? `${page + 1} / ${pages}` : "";
}

function turn() {
  page = (page + 1) % pages;
  showPage();
}

/** News keeps the page and its time. Only another list starts again from the top. */
function redraw() {
  list().removeAttribute("style");
  pages = isPaged.matches ? layOut() : 1;
  const { shows: now = "", seconds } = room().dataset;
  if (now !== shows) {
    shows = now;
    page = 0;
    clearInterval(timer);
    timer = setInterval(turn, 1000 * Number(seconds));
  }
  page = Math.min(page, pages - 1);
  showPage();
}

redraw();
addEventListener("resize", redraw);
document.addEventListener("htmx:afterSwap", redraw);
