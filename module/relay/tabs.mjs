/**
 * Elects one of a user's tabs. The newest leads, so a reload waits for nobody.
 * A tab can close without any event, so the others ask after the leader whenever there is work.
 */
import { core } from "../core.mjs";
import { tail, track } from "./queue.mjs";
import { receive, send } from "./socket.mjs";

/** How long the leader may take to answer, in milliseconds. */
const PATIENCE = 1500;

/** @typedef {"busy" | "idle"} Answer */

/** @type {{time: number, tab: string} | undefined} This tab's claim, while it leads. */
let claim;
/** @type {() => void} */
let onLead;
/** @type {{id: string, hear: (answer: Answer) => void} | undefined} The question that this tab has put. */
let question;
let unwatched = false;
let watching = false;
let latestTime = 0;

export const isLeadingTab = () => Boolean(claim);

function lead() {
  // On a device whose clock is behind, a new tab loses to the old one. One of them leads all the same.
  claim = { time: Math.max(Date.now(), latestTime + 1), tab: core.newId() };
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
    // The new leader has work to catch up on, and may close before it is done.
    question?.hear("idle");
    watchLeader();
  });
  receive("ask", async ({ id }, sender) => {
    if (!sender.isSelf || !claim) return;
    send("answer", { id, answer: "busy" });
    await tail();
    send("answer", { id, answer: "idle" });
  });
  receive("answer", ({ id, answer }, sender) => sender.isSelf && id === question?.id && question?.hear(answer));
  lead();
}

/** Makes sure that the leading tab is there to do the work that this one has just seen, or else takes over. */
export function watchLeader() {
  if (claim || !onLead) return;
  unwatched = true;
  if (!watching) track(watch());
}

async function watch() {
  watching = true;
  while (unwatched && !claim) {
    unwatched = false;
    const answer = await askLeader();
    if (!answer) lead();
    if (answer === "busy") unwatched = true;
  }
  watching = false;
}

/** @returns {Promise<Answer | undefined>} */
function askLeader() {
  return new Promise(resolve => {
    /** @type {Answer | undefined} */
    let heard;
    const finish = () => {
      clearTimeout(timer);
      question = undefined;
      resolve(heard);
    };
    const timer = setTimeout(finish, PATIENCE);
    question = {
      id: core.newId(),
      hear(answer) {
        heard = answer;
        if (answer === "idle") finish();
      }
    };
    send("ask", { id: question.id });
  });
}
