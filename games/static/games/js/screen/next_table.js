// Leaving for the next table of an evening, which only the server knows.

/** @import {Board} from "../model/types.js" */
import { announce } from "../phone.js";
import { ask } from "../sending.js";

/** Whether the address is the one that finds it, where `worker.js` has put a kept page. */
export const isFindingATable = () => /\/evenings\/\d+\/table\/$/.test(location.pathname);

let hasFailed = isFindingATable();

export const lacksNetwork = () => hasFailed;

/** @param {boolean} answers */
export function noteNetwork(answers) {
  if (hasFailed === !answers) return;
  hasFailed = !answers;
  announce();
}

/**
 * On plain HTTP no worker stands between a link and the browser's error page, so it asks first.
 * @param {Board} board
 */
export async function goToNextTable({ url, evening, snapshot }) {
  const answers = await ask(`${url}poll/?version=${snapshot?.version}`).then(
    ({ response: { status, headers } }) =>
      [204, 404].includes(status) || headers.has("Wippen-Outcome"),
    () => false,
  );
  noteNetwork(answers);
  if (answers && evening) location.assign(evening.nextTable);
}
