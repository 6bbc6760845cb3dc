// Does what a test says on two phones, and tells what each then holds.

/** @import {Server} from "./player.js" */
import { withReleased } from "../../games/static/games/js/model/released.js";
import { inOrder } from "../../games/static/games/js/model/saves.js";
import { figures, Player } from "./player.js";

/** @type {(given: {url: string, steps: [string, string, ...unknown[]][]}, server: Server) => Promise<object>} */
export default async function scripted({ url, steps }, server) {
  /** @type {Record<string, Player>} */
  const players = { a: new Player(server, url), b: new Player(server, url) };
  for (const player of Object.values(players)) await player.poll();
  for (const [who, action, ...given] of steps) {
    const player = players[who];
    if (action === "released") player.phone = withReleased(player.phone, Object(given), []);
    else if (action === "loseAnswer") await server(player.depart()?.request ?? {});
    else await Object(player)[action](...given);
  }
  const held = Object.entries(players).map(([who, { phone, board }]) => [
    who,
    { ...figures(board), saves: inOrder(phone), notes: Object.values(phone.notes) },
  ]);
  return Object.fromEntries(held);
}
