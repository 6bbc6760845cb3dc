/** @import {Seating} from "./types.js" */
import { packOf } from "./cards.js";
import { HAND, MAX_PLAYERS, OPENING_CARDS } from "./tables.js";

/** @type {(players: number, sides: number) => Seating} */
export const partners = (players, sides) =>
  Array.from({ length: sides }, (_, side) =>
    [...Array(players).keys()].filter((seat) => seat % sides === side),
  );

/** @param {Seating} seating */
export const playersOf = (seating) => seating.flat().length;

/** @param {Seating} seating */
export function isPlayable(seating) {
  const seats = seating.flat();
  return (
    seating.length > 1 &&
    seats.length <= MAX_PLAYERS &&
    seats.every((_, seat) => seats.includes(seat)) &&
    seating.every((side) => side.length > 0 && side.length === seating[0].length)
  );
}

/** @param {Seating} seating */
export const movesOf = (seating) => packOf(seating).length - OPENING_CARDS;

/** @param {Seating} seating */
export const dealsOf = (seating) => movesOf(seating) / (HAND * playersOf(seating));

/** @type {(seating: Seating, seat: number) => number} */
export const sideOf = (seating, seat) => seating.findIndex((side) => side.includes(seat));

/** @type {(seating: Seating, dealer: number, played: number) => number} */
export const toPlay = (seating, dealer, played) => (dealer + 1 + played) % playersOf(seating);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {boolean[]} holds */
export const sidesWhere = (holds) => [...holds.keys()].filter((side) => holds[side]);

/** @param {number[]} numbers */
export const onTop = (numbers) =>
  sidesWhere(numbers.map((number) => number === Math.max(...numbers)));
