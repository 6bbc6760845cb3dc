// Takes the plain page over: draws the screen that the address names, and hands it the user's taps.

/** @import {Board, Values} from "../model/types.js" */
import "../awake.js";
import { isTouched, values } from "../fields.js";
import { edited, withDraft } from "../model/drafting.js";
import { ownGames } from "../model/games.js";
import { isInDoubt, received, tidied } from "../model/outbox.js";
import { clubOf, OWN } from "../model/saves.js";
import { announce, change, events, phone } from "../phone.js";
import { ask, send, stuck, watch } from "../sending.js";
import * as store from "../store.js";
import { all, dataIn, hasKit, one } from "./kit.js";
import { noteNetwork } from "./next_table.js";
import { askToPersist, fetchRoster, keepForOffline } from "./offline.js";
import * as own from "./own.js";
import { go, route, settleAddress } from "./routes.js";
import * as seating from "./seating.js";
import { boardAt, drawTable } from "./table.js";
import * as taps from "./taps.js";

const POLL = 2000;
const DOUBLE_TAP = 450;
// A new match puts Undo and Finish where Rematch was.
const SLOW_DOUBLE_TAP = 1200;

const root = /** @type {HTMLElement} */ (one("#live"));
let shown = route();
let shownAs = "";
let news = "";
let isPolling = false;
/** @type {{x: number, y: number, until: number} | null} */
let lastTap = null;

const isSeating = () => ["new", "players"].includes(shown.screen);
const boardShown = () => (shown.screen === "table" ? boardAt(shown.url) : null);

/** @param {Values} [tapped] */
function show(tapped) {
  shown = route();
  if (shown.screen === "players" && !boardAt(shown.url)) shown.screen = "table";
  const isNew = shownAs !== shown.screen + shown.url;
  shownAs = shown.screen + shown.url;
  root.dataset.screen = shown.screen;
  settleAddress(shown);
  if (shown.screen === "table") drawTable(shown.url);
  else if (shown.screen === "games") own.drawGames();
  else if (isNew && shown.screen === "keep") own.drawKeep(shown);
  else if (isNew) seating.drawSeating(shown, tapped);
  if (isNew) one("#shut-out")?.setAttribute("hidden", "");
  const back = `?next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
  for (const link of all(".site-foot a[lang]"))
    link.setAttribute("href", `/language/${link.lang}/${back}`);
  speak();
  if (stuck.size || (shown.club === OWN && shown.screen === "table")) askToPersist();
}

function speak() {
  const parts = all("[data-speak]", root).filter((part) => !part.closest("[hidden]"));
  const said = parts.map((part) => part.textContent?.replace(/\s+/g, " ").trim());
  const latest = (one("#tapped")?.offsetParent ? said.slice(-1) : said).join(". ");
  if (news && latest !== news) one("#spoken")?.replaceChildren(latest);
  news = latest;
}

async function poll() {
  const { url, screen } = shown;
  const version = phone.snapshots[url]?.version;
  if (isPolling || document.hidden || screen !== "table" || version === undefined) return;
  if (isInDoubt(phone, url)) return;
  const asked = phone;
  isPolling = true;
  try {
    const { response, text } = await ask(`${url}poll/?version=${version}`);
    if (shown.url === url) one("#shut-out")?.toggleAttribute("hidden", response.status !== 404);
    if (response.status === 204) noteNetwork(true);
    if (response.headers.has("Wippen-Outcome")) {
      change(received(phone, JSON.parse(text), Date.now(), asked));
    }
  } catch {
    // The next poll will try again.
  } finally {
    isPolling = false;
  }
}

/**
 * Whatever lies under the thumb after a save must not take the second half of a double tap.
 * @param {MouseEvent} event
 */
function swallowSecondTap(event) {
  const { clientX: x, clientY: y, timeStamp: at, detail, target } = event;
  const isNear = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < 12;
  if (detail && lastTap && isNear && at < lastTap.until) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const acts = "button:not([data-step], [name=seat]), [data-choice], [data-do], [data-go]";
  const control = /** @type {Element} */ (target).closest(acts);
  const until = at + (control?.id.startsWith("do-rematch") ? SLOW_DOUBLE_TAP : DOUBLE_TAP);
  lastTap = control && { x, y, until };
}

/** @type {(control: HTMLElement, board: Board | null) => void} */
function press(control, board) {
  const { do: action = "tab", go: url, choice, club, discardAll } = control.dataset;
  if (url) go(url);
  else if (club) own.onClub(shown, club);
  else if (control.matches("[name=seat]")) seating.onSeat(shown, control);
  else if (discardAll) taps.discardWaiting(shown.url, board, discardAll);
  else if (action === "saveRecord") own.saveRecord(board ? [board] : ownGames(phone).reverse());
  else if (!board) return;
  else if (choice) taps.onChoice(board, choice);
  else if (action === "share") own.share(board);
  else if (action === "remove") own.remove(board, control.getAttribute("value") ?? "");
  else taps.ACTIONS[action](board, control);
}

function listen() {
  root.addEventListener("click", swallowSecondTap, true);
  root.addEventListener("click", (event) => {
    const controls = "[data-do], [data-go], [data-tab], [data-choice], [data-club], [name=seat]";
    const control = /** @type {Element} */ (event.target).closest(controls);
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    press(control, boardShown());
  });
  root.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const board = boardShown();
    lastTap = null;
    if (board && target.form) taps.onInput(board, target.form);
    else if (isSeating()) seating.onSeatingInput(shown, target);
    else own.onKeepInput();
  });
  root.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    const board = boardShown();
    if (board && !taps.onSubmit(board, form, button)) return;
    event.preventDefault();
    if (form.matches("#seating")) seating.onStart(shown);
    if (form.matches("#keep")) own.onKeep();
  });
  root.addEventListener("keydown", (event) =>
    isSeating() ? seating.onSeatingKey(event) : taps.onKey(event),
  );
  // The menu's way to a new match must not need a network either.
  one(`.menu a[href="${shown.club}matches/new/"]`)?.addEventListener("click", (event) => {
    if (!phone.rosters[shown.club]) return;
    event.preventDefault();
    one(".menu")?.removeAttribute("open");
    location.hash = "new";
  });
  let { saves } = phone;
  events.addEventListener("change", () => {
    show();
    if (saves !== phone.saves) queueMicrotask(send);
    saves = phone.saves;
  });
  addEventListener("popstate", announce);
  addEventListener("hashchange", announce);
  addEventListener("pageshow", poll);
  document.addEventListener("visibilitychange", poll);
  setInterval(poll, POLL);
}

/** What the page came with, and on a slow network the taps that came before this script. */
function takeOver() {
  const now = Date.now();
  const [snapshot, roster] = [dataIn("snapshot"), dataIn("roster")];
  const { club } = shown;
  let next = snapshot ? received(phone, snapshot, now) : phone;
  if (roster) next = { ...next, rosters: { ...next.rosters, [club]: roster } };
  change(tidied(next, now));
  shown = route();
  const board = boardShown();
  const query = new URLSearchParams(location.search);
  const way = one(`#tab-${CSS.escape(query.get("way") ?? "")}`)?.dataset.tab;
  if (board && way) change(withDraft(phone, board, now, { way }));
  if (board && query.has("again")) taps.ACTIONS.showAgain(board, root);
  for (const form of all("form[data-entry]", root).filter(isTouched)) {
    if (board) change(edited(phone, board, now, form.getAttribute("id") ?? "", values(form)));
  }
  // Coming back to the match is the end of a correction, saved or not.
  if (snapshot) store.names(`draft:${snapshot.url}:correcting:`).forEach(store.remove);
  const seats = one("#seating", root);
  const tapped = seats && isTouched(seats) ? values(seats) : undefined;
  listen();
  show(tapped);
  // An evening's link cannot start a match, but then the menu offers none.
  const mayStart = !board?.evening || one(`.menu a[href="${club}matches/new/"]`);
  if (club !== OWN && !roster && boardShown()?.mayAdd && mayStart) fetchRoster(club);
}

// An older browser keeps the plain forms.
if (hasKit && "structuredClone" in window && "at" in []) {
  const page = /** @type {Element} */ (document.documentElement.cloneNode(true));
  takeOver();
  // The table tells of its own saves, and of those that only wait for the network.
  watch(({ match, refusal }) => {
    const isWaiting = !refusal && stuck.get(match) !== "barred";
    return (
      match === shown.url || (isWaiting && shown.screen !== "games" && clubOf(match) === shown.club)
    );
  });
  keepForOffline(page).catch(() => {});
}
