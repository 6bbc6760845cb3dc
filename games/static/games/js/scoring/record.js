/** @import {Card, Manche, MatchRecord, Rules, Seating} from "./types.js" */
import { cardText } from "./cards.js";
import { sideName } from "./names.js";
import { toPlay } from "./seating.js";
import { PRESETS } from "./tables.js";
import { moveText } from "./voice.js";

/** @param {string} text */
const quoted = (text) => (/^(?!(and|et|en)$)\p{L}+$/iu.test(text) ? text : JSON.stringify(text));

/** @param {Card[]} cards */
const cardsText = (cards) => cards.map(cardText).join(" ");

/** @type {(players: string[], seating: Seating) => string[]} */
const sidesOf = (players, seating) =>
  seating.map((side) => sideName(side.map((seat) => quoted(players[seat]))));

/** @param {unknown[]} lines */
const textOf = (lines) => lines.map((line) => (line ? `${line}\n` : "")).join("");

/** @param {MatchRecord} record */
export function writeRecord({ players, seating, manches, rules, end, status, played, title, id }) {
  const preset = PRESETS[rules.preset].settings;
  const headers = textOf([
    title && `title: ${quoted(title)}`,
    `players: ${players.map(quoted).join(", ")}`,
    seating.some((side, seat) => `${side}` !== `${seat}`) &&
      `teams: ${sidesOf(players, seating).join(", ")}`,
    played && `date: ${played}`,
    `rules: ${rules.preset}`,
    ...Object.entries(rules.settings).map(
      ([name, word]) => word !== preset[name] && `${name}: ${word}`,
    ),
    end.until !== "open" && `ends: ${end.target} ${end.until}`,
    status && `status: ${status}`,
    id && `id: ${id}`,
  ]);
  const parts = manches.map((manche, at) => {
    const due = at ? toPlay(seating, manches[at - 1].dealer, 0) : players.length - 1;
    const dealer = manche.dealer !== due && `dealer: ${quoted(players[manche.dealer])}`;
    return textOf([`manche ${at + 1}`, dealer]) + writeEntry(manche, players, seating, rules);
  });
  return [headers, ...parts].join("\n");
}

/** @type {(manche: Manche, players: string[], seating: Seating, rules: Rules) => string} */
export function writeEntry({ dealer, entry }, players, seating, { settings: { suit } }) {
  if (entry.way === "moves") {
    const moves = entry.moves.map(
      (move, at) => `${quoted(players[toPlay(seating, dealer, at)])}: ${moveText(move, cardText)}`,
    );
    return textOf([entry.table.length && `table: ${cardsText(entry.table)}`, ...moves]);
  }
  const sides = sidesOf(players, seating);
  if (entry.way === "points") {
    return textOf(sides.map((name, side) => `points ${name}: ${entry.points[side] ?? ""}`.trim()));
  }
  const { rest } = entry;
  const lines = sides.map((name, side) => {
    /** @type {(keyword: string, ...items: unknown[]) => string} */
    function line(keyword, ...items) {
      if (side === rest) items.push("rest");
      return `${keyword} ${name}: ${items.filter(Boolean).join(", ")}`.trim();
    }
    if (entry.way === "piles") return line("pile", cardsText(entry.piles[side]));
    const claim = entry.claims[side];
    return line(
      "count",
      claim.cards !== null && `${claim.cards} cards`,
      claim.mostCards && "most cards",
      claim.suit !== null && `${claim.suit} ${claim.suit === 1 ? suit.slice(0, -1) : suit}`,
      claim.mostSuit && `most ${suit}`,
      cardsText(claim.pointCards),
    );
  });
  const wips = sides.map((name, side) => entry.wips[side] && `wips ${name}: ${entry.wips[side]}`);
  return textOf([...lines, ...wips]);
}
