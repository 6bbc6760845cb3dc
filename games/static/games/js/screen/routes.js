// Which screen the address names. What the server does not know is named after the "#".
//
//   #<id> a match      #<id>/players its next table      #<id>/keep or #keep  keep in a club
//   #new  a new match  #games the games on this phone

import { clubOf, idOf, inOrder, matchAt, OWN, savesOn } from "../model/saves.js";
import { announce, phone } from "../phone.js";
import { addressOf } from "../sending.js";
import { isRefused } from "../store.js";
import { isFindingATable } from "./next_table.js";

/** @typedef {{screen: string, club: string, url: string}} Route */

const ID = /[0-9a-f]{8}-[0-9a-f-]{27}/;

/** @type {(url: string) => string} */
const current = (url) => (phone.moved[url] ? current(phone.moved[url]) : url);

/** @type {() => Route} */
export function route() {
  const { pathname, search, hash } = location;
  const club = clubOf(pathname);
  const named = /players|keep|new|games/.exec(hash)?.[0];
  const id = ID.exec(hash)?.[0] ?? (named === "new" ? "" : ID.exec(pathname + search)?.[0]);
  const known = [...inOrder(phone).map(({ match }) => match), ...Object.keys(phone.snapshots)];
  if (id) {
    const here = current(matchAt(club, id));
    const anywhere = club === OWN && !known.includes(here) && known.find((url) => idOf(url) === id);
    const isAfter = !ID.test(hash) && pathname.endsWith("/new/");
    return { screen: named ?? (isAfter ? "players" : "table"), club, url: anywhere || here };
  }
  const own = known.filter((url) => clubOf(url) === club);
  if (named) return { screen: named, club, url: "" };
  if (club === OWN && own.length) return { screen: "games", club, url: "" };
  // The club's own address, or an evening's, has come here for want of a network.
  const waiting = inOrder(phone).filter(({ match }) => clubOf(match) === club);
  const seen = Object.values(phone.snapshots).filter(({ url }) => clubOf(url) === club);
  const last = waiting.at(-1)?.match ?? seen.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)).at(-1)?.url;
  const isHome = club !== OWN && (pathname === club || isFindingATable()) && last;
  return isHome ? { screen: "table", club, url: last } : { screen: "new", club, url: "" };
}

/** @type {(url: string, screen: string) => string} */
export function addressFor(url, screen) {
  const club = clubOf(location.pathname);
  const rest = screen === "table" ? "" : `/${screen}`;
  const isStored = clubOf(url) === club && url in phone.snapshots;
  if (isStored && !rest) return url;
  return `${isStored ? url : location.pathname + location.search}#${idOf(url)}${rest}`;
}

/** @type {(url: string, screen?: string, replaces?: boolean) => void} */
export function go(url, screen = "table", replaces = false) {
  const isKnown = url in phone.snapshots || inOrder(phone).some(({ match }) => match === url);
  // Without storage, leaving the page would lose what it holds.
  if (!isKnown || (clubOf(url) !== clubOf(location.pathname) && !isRefused())) {
    const elsewhere = addressOf(url);
    if (!elsewhere.startsWith(`${location.pathname}#`)) return location.assign(elsewhere);
  }
  history[replaces ? "replaceState" : "pushState"](null, "", addressFor(url, screen));
  announce();
  scrollTo(0, 0);
}

/**
 * A match gets its own address as soon as the server has it.
 * @param {Route} route
 */
export function settleAddress({ screen, url }) {
  const isElsewhere = clubOf(url) !== clubOf(location.pathname) && savesOn(phone, url).length > 0;
  if (screen !== "table" || isElsewhere || !(url in phone.snapshots)) return;
  const isSettled = location.pathname === url && !location.search && !ID.test(location.hash);
  if (!isSettled) history.replaceState(null, "", url);
}
