// A new match: a tap on a name takes the next seat, or gives it up.

/** @import {Board, Roster, Values} from "../model/types.js" */
/** @import {Route} from "./routes.js" */
import { fill, values } from "../fields.js";
import { boardOf } from "../model/board.js";
import { ownGames, playersIn } from "../model/games.js";
import { reseat, start, urlOfNext } from "../model/recording.js";
import { clubOf, first, formOf, idOf, OWN } from "../model/saves.js";
import { faultIn, localTime, namesIn, termsOf, valuesOfTerms } from "../model/terms.js";
import { change, phone, stamp } from "../phone.js";
import { fold } from "../scoring/names.js";
import { MAX_PLAYERS, PRESETS } from "../scoring/tables.js";
import { phrase } from "../scoring/voice.js";
import * as store from "../store.js";
import { all, draw, one, say, textOf, words } from "./kit.js";
import { keeping } from "./offline.js";
import { go } from "./routes.js";
import { handedOn, playedInWords } from "./view.js";

const root = /** @type {HTMLElement} */ (one("#live"));
const seats = () => /** @type {HTMLInputElement[]} */ (all("#seating [name=player]"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (one(`#seating [name=${name}]`));
/** The date that the user has been told is in the future. */
let ahead = "";

/** @type {(route: Route) => {club: string, old: Board | null, roster: Roster, draft: string}} */
function settingOf({ club: here, url }) {
  const club = url ? clubOf(url) : here;
  const old = url ? boardOf(phone, url) : null;
  const games = club === OWN ? ownGames(phone) : [];
  const { rules = PRESETS.classic, end = { until: "open", target: 0 } } = games[0] ?? {};
  const roster = phone.rosters[club] ?? { names: [], rules, end };
  const started = Object.values(phone.saves).filter((save) => clubOf(save.match) === club);
  const recent = started.reverse().flatMap(({ fields }) => ({ names: namesIn(fields) }));
  const names = playersIn([...(old ? [old] : []), ...games, ...recent, roster]);
  const spelt = new Map(roster.names.map((name) => [fold(name), name]));
  return {
    club,
    old,
    roster: { ...roster, names: names.map((name) => spelt.get(fold(name)) ?? name) },
    draft: `draft:${club}matches/new/${url && `?after=${idOf(url)}`}:seating`,
  };
}

/** @param {Board | null} old */
const nextOf = (old) => (old?.next ? boardOf(phone, old.next) : null);

/** @param {Board | null} old */
const refusedStart = (old) =>
  old?.refused && formOf(old.refused) === "start" ? old.refused : null;

/**
 * It is drawn once, and then belongs to its user. `tapped` came before the script did.
 * @type {(route: Route, tapped?: Values) => void}
 */
export function drawSeating(route, tapped) {
  const { club, old, roster, draft } = settingOf(route);
  const { regulars } = words.sizes;
  const offer = {
    names: roster.names,
    regulars: roster.names.slice(0, regulars).map((name) => ({ name })),
    allOthers: roster.names.slice(regulars).sort((a, b) => fold(a).localeCompare(fold(b))),
  };
  const follows = refusedStart(old) ? null : old;
  const dated = follows ? handedOn(follows) : "";
  const keep = club === OWN ? keeping(true) : "";
  const seating = { offer, follows: !!old, endsOne: follows?.playing || nextOf(follows)?.playing };
  draw(root, "");
  draw(root, "seating", { seating: { ...seating, handedOn: dated, keeping: keep } });
  const usual = valuesOfTerms(old ?? { ...roster, names: [], seating: [], title: "" });
  const given = tapped ?? refusedStart(old)?.fields ?? store.read(draft)?.values ?? usual;
  fill(root, { ...valuesOfTerms({ ...roster, names: [], seating: [], title: "" }), ...given });
  if (field("day").value) one("#terms")?.setAttribute("open", "");
  show();
  if (!roster.names.length) seats()[0].focus();
}

function show() {
  const given = values(root);
  const names = namesIn(given).map(fold);
  const search = fold(/** @type {HTMLInputElement | undefined} */ (one("#search"))?.value ?? "");
  const others = all("#others option").map((option) => option.getAttribute("value") ?? "");
  const found = others.filter((name) => fold(name).includes(search)).slice(0, words.sizes.others);
  draw(one("#more-players .names"), "candidates", { candidates: found.map((name) => ({ name })) });
  for (const button of all("[name=seat]")) {
    const seat = names.indexOf(fold(button.getAttribute("value") ?? "")) + 1;
    button.setAttribute("aria-pressed", `${seat > 0}`);
    button.dataset.seat = `${seat || ""}`;
  }
  const last = seats().reduce((taken, seat, at) => (seat.value ? at : taken), 0);
  for (const [at, seat] of seats().entries())
    seat.closest("li")?.toggleAttribute("hidden", at > last + 1);
  const sizes = all("[name=side_size]").slice(1);
  for (const size of sizes) {
    const fits = size.dataset.players?.split(" ").includes(`${names.length}`);
    size.parentElement?.toggleAttribute("hidden", !fits && !size.matches(":checked"));
  }
  one("#partners")?.toggleAttribute(
    "hidden",
    sizes.every((size) => size.parentElement?.hidden),
  );
}

/** @type {(route: Route, target: Element) => void} */
export function onSeatingInput(route, target) {
  const [until, howMany] = [field("until"), field("target")];
  if (target === howMany && howMany.value && until.value === "open") until.value = "points";
  if (target === until && until.value === "open") howMany.value = "";
  draw(one("#seating .notes"), "");
  one("#start")?.replaceChildren(textOf("start"));
  ahead = "";
  show();
  store.write(settingOf(route).draft, { values: values(root), at: Date.now() });
}

/** @type {(route: Route, button: Element) => void} */
export function onSeat(route, button) {
  const name = button.getAttribute("value") ?? "";
  const seated = namesIn(values(root));
  const others = seated.filter((other) => fold(other) !== fold(name));
  const names = others.length < seated.length ? others : [...seated, name].slice(0, MAX_PLAYERS);
  for (const [at, seat] of seats().entries()) seat.value = names[at] ?? "";
  onSeatingInput(route, button);
}

/**
 * On a phone's keyboard, Enter is the way to the next name.
 * @param {KeyboardEvent} event
 */
export function onSeatingKey(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const next = target.name === "player" && target.value && seats()[seats().indexOf(target) + 1];
  if (event.key !== "Enter" || !(next || target.id === "search")) return;
  event.preventDefault();
  if (next) next.focus();
}

/** @param {Route} route */
export function onStart(route) {
  const { club, old, roster, draft } = settingOf(route);
  const given = values(root);
  const [name, fault] = faultIn(given) ?? [];
  if (name && fault) {
    if (name !== "player" && name !== "side_size") one("#terms")?.setAttribute("open", "");
    return object("error", say(fault));
  }
  const played = { day: first(given, "day"), time: first(given, "time") };
  const when = `${played.day} ${played.time}`.trim();
  if (when > localTime(Date.now() + (played.time ? 60 * 60 * 1000 : 0)) && when !== ahead) {
    ahead = when;
    one("#start")?.replaceChildren(textOf("startAnyway"));
    return object("warning", say(phrase("date-is-in-the-future", { date: playedInWords(played) })));
  }
  const spelt = new Map(roster.names.map((known) => [fold(known), known]));
  const player = namesIn(given).map((typed) => spelt.get(fold(typed)) ?? typed);
  const dated = given.dated ?? [old && handedOn(old) ? "same" : "now"];
  const now = stamp();
  const refused = refusedStart(old);
  if (refused) {
    change(reseat(phone, refused, now, { ...given, player }));
    return go(refused.match, "table", true);
  }
  // Back from a change of players shows the form as it was left. A new match starts from a clean one.
  if (!old) store.remove(draft);
  // If a next match is in play, Back has led here from it.
  const next = nextOf(old);
  const [terms, known] = [termsOf({ ...given, player }), next && valuesOfTerms(next)];
  const isSame = JSON.stringify(valuesOfTerms(terms)) === JSON.stringify(known) && !played.day;
  if (next?.playing && isSame) return go(next.url);
  const replaced = next?.playing ? next : old;
  const seen = [next && !next.playing ? idOf(next.url) : ""];
  change(start(phone, club, replaced, now, { ...given, player, dated, seen }, player.join(", ")));
  go(urlOfNext(club, now));
}

/** @type {(severity: string, text: string) => void} */
function object(severity, text) {
  draw(one("#seating .notes"), "refusal", { form: { notes: [{ severity, text }] } });
  one("#seating .notes")?.scrollIntoView({ block: "center" });
}
