// The fields of a new match, as `games/play/new_match_form.py` reads them.

/** @import {End, Phrase} from "../scoring/types.js" */
/** @import {Terms, Values} from "./types.js" */
import { fold, tidy } from "../scoring/names.js";
import { isPlayable, partners } from "../scoring/seating.js";
import { LIMITS, PRESETS, SETTINGS } from "../scoring/tables.js";
import { phrase } from "../scoring/voice.js";
import { first } from "./saves.js";

/** @param {Values} values */
export const namesIn = (values) => (values.player ?? []).map(tidy).filter(fold);

/** @type {(values: Values) => Terms} */
export function termsOf(values) {
  const names = namesIn(values);
  const { preset, settings } = PRESETS[first(values, "preset")];
  const chosen = Object.keys(SETTINGS).map((name) => [name, first(values, name) || settings[name]]);
  return {
    names,
    seating: partners(names.length, names.length / Number(first(values, "side_size") || 1)),
    rules: { preset, settings: Object.fromEntries(chosen) },
    end: /** @type {End} */ ({
      until: first(values, "until"),
      target: Number(first(values, "target")),
    }),
    title: tidy(first(values, "title")),
  };
}

/** @type {(terms: Terms) => Values} */
export function valuesOfTerms({ names, seating, rules, end, title }) {
  const usual = PRESETS[rules.preset].settings;
  const house = Object.entries(rules.settings).filter(([name, word]) => word !== usual[name]);
  return {
    ...Object.fromEntries(house.map(([name, word]) => [name, [word]])),
    player: names,
    side_size: [`${seating[0]?.length ?? 1}`],
    preset: [rules.preset],
    until: [end.until],
    target: [`${end.target || ""}`],
    title: [title],
  };
}

/**
 * Why no match can start on these terms, and the field to look at.
 * @type {(values: Values) => [string, Phrase] | undefined}
 */
export function faultIn(values) {
  const { names, seating, end } = termsOf(values);
  const twice = names.find((name, seat) => names.map(fold).indexOf(fold(name)) < seat);
  const day = first(values, "day");
  const year = Number(day.split("-")[0]);
  const years = { first: LIMITS.FIRST_YEAR, last: LIMITS.LAST_YEAR };
  const most = end.until === "points" ? LIMITS.END_TARGET : LIMITS.MANCHES;
  const isAimed = first(values, "target") !== "";
  const isTarget = /^\d+$/.test(first(values, "target")) && end.target >= 1 && end.target <= most;
  /** @type {[unknown, string, Phrase][]} */
  const faults = [
    [!isPlayable(partners(names.length, names.length)), "player", phrase("tap-or-type-two")],
    [twice, "player", phrase("cannot-sit-in-two", { name: twice ?? "" })],
    [!isPlayable(seating), "side_size", phrase("partners-need-four")],
    [end.until === "open" && isAimed, "target", phrase("what-this-number-counts")],
    [end.until !== "open" && !isAimed, "target", phrase("say-how-many")],
    [isAimed && !isTarget, "target", phrase("target-is-a-number", { limit: most })],
    [!day && first(values, "time"), "day", phrase("a-time-needs-a-date")],
    [day && !(year >= years.first && year <= years.last), "day", phrase("the-year-must", years)],
  ];
  const [, field, message] = faults.find(([holds]) => holds) ?? [];
  return field && message ? [field, message] : undefined;
}

/**
 * On the phone's own clock, as "2026-12-25 20:30".
 * @param {number} time
 */
export function localTime(time) {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}
