// Phones that play one evening at random, over a network that loses and delays what it likes.
//
// Every manche, opening and move is unlike any other, so it can be counted in what the server holds.

/** @import {Entry} from "../../games/static/games/js/scoring/types.js" */
/** @import {Board, Save} from "../../games/static/games/js/model/types.js" */
/** @import {Server} from "./player.js" */
import { boardOf } from "../../games/static/games/js/model/board.js";
import { discard, restOfManche } from "../../games/static/games/js/model/choosing.js";
import { judged, mended } from "../../games/static/games/js/model/drafting.js";
import { retractable } from "../../games/static/games/js/model/recording.js";
import { first, formOf, inOrder } from "../../games/static/games/js/model/saves.js";
import { FULL_PACK } from "../../games/static/games/js/scoring/tables.js";
import { figures, Player } from "./player.js";

const PICTURES = FULL_PACK.filter((card) => /^[JQK]/.test(card));

/** @type {(entry: Entry | null | undefined) => string[]} */
function marksIn(entry) {
  if (entry?.way === "points") return [entry.points.join("-")];
  if (entry?.way !== "moves") return [];
  return [[...entry.table].sort().join(" "), ...entry.moves.map(({ card }) => card)];
}

/** @type {(save: Save) => string[]} */
function marksOf({ fields }) {
  if (fields.table) return [[...fields.table].sort().join(" ")];
  return fields["points-0"] ? [`${fields["points-0"]}-${fields["points-1"]}`] : (fields.card ?? []);
}

/** @param {Board | null} board */
const marksOn = (board) => board?.manches.flatMap(({ entry }) => marksIn(entry)) ?? [];

/** @type {(given: {seed: number, url: string, phones: number, steps: number}, server: Server) => Promise<object>} */
export default async function evening({ seed, url, phones, steps }, server) {
  let state = seed * 7919 + 1;
  const chance = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  /** @type {<T>(items: T[]) => T} */
  const any = (items) => items[Math.floor(chance() * items.length)];

  const entered = new Set();
  /** What a user has knowingly undone, discarded, replaced or counted instead. */
  const givenUp = new Set();
  /** What must not be on the server, by the key of the withdrawal that may yet fail. */
  const withdrawn = new Map();
  const chosen = new Set();
  /** @type {object[]} */
  const delayed = [];
  /** @type {object[][]} */
  const foreseen = [];
  const numerals = FULL_PACK.filter((card) => !PICTURES.includes(card));
  const players = Array.from({ length: phones }, () => new Player(server, url));
  const cut = new Set();
  /** @param {string[]} marks */
  const giveUp = (marks) => marks.map((mark) => givenUp.add(mark));

  /** @param {Player} player */
  function record(player) {
    const { board } = player;
    const roll = chance();
    const before = new Set(Object.keys(player.phone.saves));
    const table = [...new Set(Array.from({ length: 9 }, () => any(PICTURES)))].slice(0, 4);
    const scores = [4 + (entered.size % 12), 3 + Math.floor(entered.size / 12)];
    if (roll < 0.14 && board.steps.length) {
      const own = retractable(board);
      player.undo();
      const left = marksOn(boardOf(player.phone, board.url));
      giveUp(marksOn(board).filter((mark) => !left.includes(mark)));
      const key = inOrder(player.phone).find((save) => !before.has(save.key))?.key ?? "";
      if (own) for (const mark of marksOf(own)) withdrawn.set(mark, key);
      if (own) giveUp(marksOf(own));
      return;
    }
    if (roll < 0.2 || (!board.playing && roll < 0.7)) {
      if (board.next) player.url = board.next;
      else if (roll < 0.17) player.changePlayers("Anne", any(["Chloé", "Dirk"]));
      else if (!board.hidden) player.rematch();
    } else if (!board.playing) player.declare(board.hidden ? "unhide" : "reopen");
    else if (roll < 0.23 && board.complete) player.declare("finish");
    else if (roll < 0.26) player.declare("dealer", { dealer: [`${1 - board.dealer}`] });
    else if (roll < 0.8 && board.log && numerals.length) player.move(numerals.pop() ?? "");
    else if (roll < 0.4 && !board.log && table.length === 4) {
      if (!entered.has([...table].sort().join(" "))) player.open(...table);
    } else {
      giveUp(marksIn(board.log));
      player.points(...scores);
    }
    for (const save of inOrder(player.phone)) {
      if (!before.has(save.key)) for (const mark of marksOf(save)) entered.add(mark);
    }
  }

  /** @param {Player} player @param {Save} save */
  function answer(player, save) {
    const { choices, place, after } = /** @type {NonNullable<Save["refusal"]>} */ (save.refusal);
    player.url = save.match;
    const { board } = player;
    const gone = [save, ...restOfManche(player.phone, save)].flatMap(marksOf);
    const choice = any(choices);
    chosen.add(choice?.code ?? (mended(board) ? "mend" : "skip"));
    if (choice) {
      if (choice.discards) giveUp(gone);
      if (choice.fields.instead) giveUp(marksIn(board.manches[place?.index ?? -1]?.entry));
      return player.choose(choice.code);
    }
    const { problems } = mended(board)
      ? judged(board, formOf(save), save.fields)
      : { problems: [1] };
    if (problems.length) {
      giveUp(gone);
      player.phone = discard(player.phone, save, after);
      return;
    }
    if (formOf(save) === "points") giveUp(marksIn(board.log));
    player.save(formOf(save), save.fields.play ? { play: [first(save.fields, "play")] } : {});
  }

  /** @param {Player} player */
  async function send(player, roll = 1) {
    const sent = player.depart();
    if (!sent || cut.has(player) || roll < 0.1) return;
    if (roll < 0.2) delayed.push(sent.request);
    else if (roll < 0.4) await server(sent.request);
    else if ((await player.deliver(sent)).refusal) {
      for (const [mark, key] of withdrawn) if (key === sent.save.key) withdrawn.delete(mark);
    }
  }

  /** @param {Player} player */
  async function settle(player) {
    cut.delete(player);
    const shown = player.board && figures(player.board);
    while (inOrder(player.phone).length) {
      const refused = inOrder(player.phone).find((save) => save.refusal);
      if (refused) answer(player, refused);
      await send(player);
    }
    await player.poll();
    if (phones === 1) foreseen.push([shown, figures(player.board)]);
  }

  for (const player of players) await player.poll();
  for (let step = 0; step < steps; step++) {
    const player = any(players);
    const roll = chance();
    const refused = inOrder(player.phone).find((save) => save.refusal);
    if (!player.board) await player.poll();
    if (!player.board) player.url = url;
    else if (roll < 0.05) cut.has(player) ? cut.delete(player) : cut.add(player);
    else if (roll < 0.08) player.reload();
    else if (roll < 0.11) await settle(player);
    else if (roll < 0.15 && delayed.length) await server(delayed.shift() ?? {});
    else if (roll < 0.25 && !cut.has(player)) await player.poll();
    else if (roll < 0.65) await send(player, chance());
    else if (refused) answer(player, refused);
    else record(player);
  }
  for (const player of players) await settle(player);
  for (const request of delayed) await server(request);
  return {
    entered: [...entered],
    givenUp: [...givenUp],
    withdrawn: [...withdrawn.keys()],
    chosen: [...chosen],
    foreseen,
  };
}
