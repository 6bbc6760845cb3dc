// The games on this phone: their list, sharing one, and moving them into a club.

/** @import {Board} from "../model/types.js" */
/** @import {Route} from "./routes.js" */
import { values } from "../fields.js";
import { keptIn, ownGames, playersIn, removed, winsIn } from "../model/games.js";
import { idOf, OWN } from "../model/saves.js";
import { localTime } from "../model/terms.js";
import { change, phone } from "../phone.js";
import { fold, tidy } from "../scoring/names.js";
import { writeRecord } from "../scoring/record.js";
import { phrase } from "../scoring/voice.js";
import { ask } from "../sending.js";
import { all, draw, one, say, textOf } from "./kit.js";
import { fetchRoster, keeping } from "./offline.js";
import { go } from "./routes.js";
import { scoreInWords, sheetOf } from "./view.js";

const GAMES_IN_VIEW = 5;

const root = /** @type {HTMLElement} */ (one("#live"));

/** @param {Board} game */
function listed(game) {
  const { heading, result } = sheetOf(game);
  return {
    url: game.url,
    address: `#${idOf(game.url)}`,
    heading,
    score: scoreInWords(game, game.standing.totals),
    result: result || textOf(game.playing ? "inPlay" : "abandoned"),
  };
}

export function drawGames() {
  const games = ownGames(phone);
  const lines = games.map(listed);
  const [latest, earlier] = [lines.slice(0, GAMES_IN_VIEW), lines.slice(GAMES_IN_VIEW)];
  const own = { games: latest, earlier, wins: winsIn(games), keeping: keeping(true) };
  draw(root, "games", { own });
}

/** @param {Board[]} games */
export function saveRecord(games) {
  const records = games.map(({ names, played, standing, url, ...game }) => {
    const when = played.day ? `${played.day} ${played.time}`.trim() : null;
    const made = played.made === undefined ? null : localTime(played.made);
    const facts = { players: names, played: when ?? made, status: standing.status, id: idOf(url) };
    return writeRecord({ ...game, ...facts });
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([records.join("\n---\n\n")]));
  link.download = `wippen-${localTime(Date.now()).slice(0, 10)}.wippen`;
  link.click();
}

/** @param {Board} game */
export async function share(game) {
  const { heading, score, result } = listed(game);
  const manches = game.verdicts.flatMap((verdict) => verdict.score?.points.join("–") ?? []);
  const text = [`Wippen · ${heading}`, score, result, manches.join(" · ")].join("\n").trim();
  if ("share" in navigator) return navigator.share({ text }).catch(() => {});
  const box = /** @type {HTMLTextAreaElement} */ (one("#message textarea"));
  one("#message")?.removeAttribute("hidden");
  box.value = text;
  box.select();
  box.scrollIntoView({ block: "center" });
  // Plain HTTP, as on a home network, has no clipboard API.
  one("#message p")?.replaceChildren(textOf(document.execCommand("copy") ? "copied" : "copy"));
}

/** @type {(game: Board, question: string) => void} */
export function remove(game, question) {
  if (!confirm(question)) return;
  history.replaceState(null, "", "#games");
  change(removed(phone, game.url));
}

/** @type {{name: string, url: string}[]} */
let clubs = [];
let club = "";

/** @param {Route} route */
export async function drawKeep(route) {
  draw(root, "keep", {});
  const heading = root.firstElementChild;
  try {
    clubs = JSON.parse((await ask(`${OWN}clubs/`)).text).clubs;
  } catch {
    if (heading?.isConnected) draw(root, "keep", { keep: { trouble: textOf("noAnswer") } });
    return;
  }
  if (!heading?.isConnected) return;
  if (clubs.length === 1) return onClub(route, clubs[0].url);
  draw(root, "keep", { keep: { clubs, noClub: !clubs.length } });
}

/** @type {(route: Route, url: string) => Promise<void>} */
export async function onClub(route, url) {
  const heading = root.firstElementChild;
  const known = (await fetchRoster(url))?.names;
  if (!heading?.isConnected) return;
  if (!known) return draw(root, "keep", { keep: { trouble: textOf("noAnswer") } });
  club = url;
  const games = ownGames(phone).filter((game) => !route.url || game.url === route.url);
  const players = playersIn(games).map((name) => ({ name, match: likeliest(name, known) }));
  const { name } = clubs.find((each) => each.url === url) ?? {};
  draw(root, "keep", { keep: { club: name, games: games.map(listed), players, known } });
  onKeepInput();
}

/**
 * The same name, or else the only one of which it is the first word.
 * @type {(name: string, known: string[]) => string}
 */
function likeliest(name, known) {
  const longer = known.filter((other) => fold(other).startsWith(`${fold(name)} `));
  return (
    known.find((other) => fold(other) === fold(name)) ?? (longer.length === 1 ? longer[0] : name)
  );
}

const nameFields = () => /** @type {HTMLInputElement[]} */ (all("#keep [name=player]"));

export function onKeepInput() {
  const known = new Set(phone.rosters[club]?.names.map(fold));
  for (const input of nameFields()) {
    const says = textOf(known.has(fold(input.value)) ? "knownPlayer" : "newPlayer");
    input.nextElementSibling?.replaceChildren(says);
  }
}

export function onKeep() {
  const urls = values(root).game ?? [];
  const names = new Map(
    nameFields().map((input) => {
      const own = input.dataset.own ?? "";
      return [fold(own), fold(input.value) ? tidy(input.value) : own];
    }),
  );
  const games = ownGames(phone).filter(({ url }) => urls.includes(url));
  const twice = games
    .map((game) => game.names.map((name) => names.get(fold(name)) ?? name))
    .flatMap((table) => table.filter((name, at) => table.map(fold).indexOf(fold(name)) < at))[0];
  // Another tab has moved them.
  if (urls.length && !games.length) return location.replace("#games");
  if (twice || !games.length) {
    const text = twice ? say(phrase("cannot-sit-in-two", { name: twice })) : textOf("noGame");
    return draw(one("#keep .notes"), "refusal", { form: { notes: [{ severity: "error", text }] } });
  }
  history.replaceState(null, "", "#games");
  change(keptIn(phone, urls, club, names));
  go(phone.moved[games[0].url]);
}
