/**
 * Elects one of a user's tabs. The newest leads, so a reload waits for nobody.
 * A tab can close without any event, so the others ask after the leader whenever there is work.
 */
import { core } from "../core.mjs";
import { tail, track } from "./queue.mjs";
import { receive, send } from "./socket.mjs";

/** How long the leader may take to answer, in milliseconds. */
const PATIENCE = 1500;

/** @type {{time: number, tab: string} | undefined} This tab's claim, while it leads. */
let claim;
/** @type {() => void} */
let onLead;
/** @type {((answer: "busy" | "idle") => void) | undefined} */
let hear;
let asked = 0;
let latestTime = 0;

export const isLeadingTab = () => Boolean(claim);

function lead() {
  claim = { time: Math.max(game.time.serverTime, latestTime + 1), tab: core.newId() };
  send("claim", claim);
  onLead();
}

/** @param {() => void} takeOver  Called whenever this tab starts to lead. */
export function joinElection(takeOver) {
  onLead = takeOver;
  receive("claim", ({ time, tab }, sender) => {
    if (!sender.isSelf) return;
    latestTime = Math.max(latestTime, time);
    if (claim && (claim.time > time || (claim.time === time && claim.tab > tab))) return send("claim", claim);
    claim = undefined;
    hear?.("idle");
  });
  receive("ask", async (_, sender) => {
    if (!sender.isSelf || !claim) return;
    send("answer", { answer: "busy" });
    await tail();
    send("answer", { answer: "idle" });
  });
  receive("answer", ({ answer }, sender) => sender.isSelf && hear?.(answer));
  lead();
}

/** Makes sure that the leading tab is there to do the work that this one has just seen, or else takes over. */
export function watchLeader() {
  if (claim || !onLead || asked++) return;
  track(watch());
}

async function watch() {
  while (asked && !claim) {
    const seen = asked;
    const answer = await askLeader();
    if (!answer) lead();
    if (answer === "idle") asked -= seen;
  }
  asked = 0;
}

/** @returns {Promise<"busy" | "idle" | undefined>} */
function askLeader() {
  return new Promise(resolve => {
    /** @type {"busy" | "idle" | undefined} */
    let heard;
    const finish = () => {
      clearTimeout(timer);
      hear = undefined;
      resolve(heard);
    };
    const timer = setTimeout(finish, PATIENCE);
    hear = answer => {
      heard = answer;
      if (answer === "idle") finish();
    };
    send("ask");
  });
}
