// A phone without a page: the model, a network that can be told to fail, and a user's thumb.

/** @import {Answer, Board, Phone, Save, Snapshot, Values} from "../../games/static/games/js/model/types.js" */
import { boardOf } from "../../games/static/games/js/model/board.js";
import { choose, discard } from "../../games/static/games/js/model/choosing.js";
import { edited } from "../../games/static/games/js/model/drafting.js";
import {
  answered,
  nextToSend,
  received,
  requestFor,
} from "../../games/static/games/js/model/outbox.js";
import {
  declare,
  enter,
  rematch,
  start,
  undo,
  urlOfNext,
} from "../../games/static/games/js/model/recording.js";
import { clubOf, withSaves } from "../../games/static/games/js/model/saves.js";
import { valuesOfTerms } from "../../games/static/games/js/model/terms.js";

/** @typedef {(request: object) => Promise<unknown>} Server */

export class Player {
  /** @type {Phone} */
  phone = { snapshots: {}, saves: {}, drafts: {}, notes: {}, rosters: {}, moved: {} };

  /** @param {Server} server @param {string} url */
  constructor(server, url) {
    this.server = server;
    this.url = url;
  }

  get board() {
    while (this.phone.moved[this.url]) this.url = this.phone.moved[this.url];
    return /** @type {Board} */ (boardOf(this.phone, this.url));
  }

  // In whole minutes, so that no outcome hangs on how fast the test runs.
  clock = 0;

  /** @param {number} seconds */
  wait(seconds) {
    this.clock += 1000 * seconds;
  }

  stamp() {
    this.wait(60);
    return { key: crypto.randomUUID().replaceAll("-", ""), now: this.clock };
  }

  async poll(url = this.url) {
    const asked = this.phone;
    const snapshot = /** @type {Snapshot | null} */ (await this.server({ url: `${url}poll/` }));
    if (snapshot) this.phone = received(this.phone, snapshot, 0, asked);
  }

  /** Marks the next save as tried, and gives its request. */
  depart() {
    const save = nextToSend(this.phone, []);
    if (save) this.phone = withSaves(this.phone, { ...save, tried: true });
    return save && { save, asked: this.phone, request: requestFor(save, this.clock) };
  }

  /** @param {NonNullable<ReturnType<Player["depart"]>>} sent */
  async deliver({ save, asked, request }) {
    const answer = /** @type {Answer} */ (await this.server(request));
    this.phone = answered(this.phone, asked, save.key, answer, 0);
    return answer;
  }

  async sendAll() {
    for (let sent = this.depart(); sent; sent = this.depart()) await this.deliver(sent);
  }

  /** @param {string} form @param {Values} values */
  fill(form, values) {
    this.phone = edited(this.phone, this.board, 0, form, values);
  }

  /** @param {string} form @param {Values} [pressed] */
  save(form, pressed = {}) {
    this.phone = enter(this.phone, this.board, this.stamp(), form, pressed, form);
  }

  /** @param {number[]} scores */
  points(...scores) {
    this.fill("points", Object.fromEntries(scores.map((n, side) => [`points-${side}`, [`${n}`]])));
    this.save("points");
  }

  /** @param {string[]} table */
  open(...table) {
    this.fill("opening", { table });
    this.save("opening");
  }

  /** @param {string} card */
  move(card, play = "trail") {
    this.fill("tapped", { card: [card] });
    this.save("tapped", { play: [play] });
  }

  /** @param {string} form @param {Values} [more] */
  declare(form, more = {}) {
    this.phone = declare(this.phone, this.board, this.stamp(), { form: [form], ...more }, form);
  }

  undo() {
    const { board } = this;
    this.phone = undo(this.phone, board, this.stamp(), "undo");
    if (board.steps.at(-1)?.action === "start") this.url = board.previous;
  }

  rematch() {
    const stamp = this.stamp();
    this.phone = rematch(this.phone, this.board, stamp, "now", "rematch");
    this.url = urlOfNext(clubOf(this.url), stamp);
  }

  /** @param {string[]} names */
  changePlayers(...names) {
    const { board } = this;
    const stamp = this.stamp();
    const values = valuesOfTerms({ ...board, names });
    this.phone = start(this.phone, clubOf(this.url), board, stamp, values, "start");
    this.url = urlOfNext(clubOf(this.url), stamp);
  }

  /** @param {string} code */
  choose(code) {
    const refused = /** @type {Save} */ (Object.values(this.phone.saves).find((s) => s.refusal));
    const choice = refused.refusal?.choices.find((offered) => offered.code === code);
    if (!choice) throw new Error(`${code} is not offered: ${JSON.stringify(refused.refusal)}`);
    const stamp = this.stamp();
    this.phone = choose(this.phone, refused, choice, stamp);
    this.url = this.phone.saves[stamp.key]?.match ?? this.url;
  }

  discard() {
    const refused = /** @type {Save} */ (this.board.refused);
    this.phone = discard(this.phone, refused, refused.refusal?.after ?? "");
  }

  reload() {
    this.phone = JSON.parse(JSON.stringify(this.phone));
  }
}

/** @param {Board} board */
export const figures = ({ standing, dealer, hidden, complete, log }) => ({
  totals: standing.totals,
  status: standing.status,
  dealer,
  hidden,
  complete,
  moves: log?.moves.length ?? null,
});
