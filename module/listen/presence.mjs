/** Users who come and go. Whoever becomes the writer catches up from the documents on what was left undone. */
import { seatOf } from "../facts/fight.mjs";
import { forgetWrites } from "../relay/fence.mjs";
import { look, observe } from "../relay/observe.mjs";
import { collect, listenForOrders, resend } from "../relay/orders.mjs";
import { enqueue, track } from "../relay/queue.mjs";
import { joinElection } from "../relay/tabs.mjs";
import { isWriter } from "../relay/writer.mjs";
import { stateOf } from "../state.mjs";
import { allSwimmers } from "../swimmers.mjs";
import { report } from "../text.mjs";
import { finishResuming } from "../work/concentration.mjs";
import { missedCastings } from "./casts.mjs";
import { missedHits } from "./damage.mjs";
import { missedTurns } from "./turns.mjs";

/** How long a player has to come back from a reload before their save is rolled for them, in milliseconds. */
const GRACE = 15_000;

/** @type {User | null} */
let gm;

function catchUp() {
  forgetWrites();
  // A linked actor catches up through its token in the fight, before any other of its tokens is looked at.
  const swimmers = allSwimmers();
  const inOrder = new Set([...swimmers.filter(token => seatOf(token)), ...swimmers]);
  observe([...inOrder].flatMap(token => missedTurns(token, [...missedCastings(token), ...missedHits(token)])));
  for (const user of game.users) track(collect(user)).catch(report);
  resend();
  if (isWriter([])) enqueue(finishResuming).catch(report);
}

const waitingForSaves = () => allSwimmers().filter(token => stateOf(token)?.pending?.length);

/**
 * @param {User} _user
 * @param {boolean} connected
 */
function onPresence(_user, connected) {
  const before = gm;
  gm = game.users.activeGM;
  if (!gm || gm !== before) catchUp();
  else if (!connected && waitingForSaves().length) setTimeout(() => look(waitingForSaves()), GRACE);
}

export function joinTable() {
  gm = game.users.activeGM;
  listenForOrders();
  Hooks.on("userConnected", onPresence);
  joinElection(catchUp);
}
