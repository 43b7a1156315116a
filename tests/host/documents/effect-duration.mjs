/** How long an effect lasts. Foundry 13 only counts down; 14 also expires effects. */
import { isV14 } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { flag, number, reference, text } from "./schema.mjs";

const SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86400, months: 30 * 86400, years: 365 * 86400 };

/** The world's effects that may yet expire. */
const running = new Set();

export function durationFields() {
  if (!isV14())
    return {
      duration: new fields.SchemaField({
        startTime: number(),
        seconds: number(),
        combat: reference(),
        rounds: number(),
        turns: number(),
        startRound: number(),
        startTurn: number()
      })
    };
  return {
    start: new fields.SchemaField(
      { time: number(), combat: reference(), round: number(), turn: number() },
      { nullable: true }
    ),
    duration: new fields.SchemaField({
      value: number(),
      units: text("seconds"),
      expiry: new fields.StringField({ required: true, nullable: true, blank: false }),
      expired: flag()
    })
  };
}

export function migrateDuration(source) {
  if (!source.duration) return source;
  const {
    seconds,
    rounds,
    turns,
    startTime: time,
    startRound: round,
    startTurn: turn,
    combat,
    ...duration
  } = source.duration;
  const [units, value] = Object.entries({ seconds, rounds, turns }).find(([, length]) => length) ?? [];
  source.duration = units ? { units, value, ...duration } : duration;
  if (Number.isFinite(time)) source.start ??= { time, combat, round, turn };
  return source;
}

/** The update that records that an effect begins now, unless it says otherwise. */
export function startData({ _source: { duration, start } }) {
  const { id = null, round = null, turn = null } = game.combat ?? {};
  const time = game.time.worldTime;
  if (isV14()) return { start: start ?? { time, combat: id, round, turn } };
  return {
    duration: {
      startTime: duration.startTime ?? time,
      startRound: duration.startRound ?? round,
      startTurn: duration.startTurn ?? turn
    }
  };
}

const turnsSince = (combat, round, turn) => (combat.round - round) * combat.turns.length + combat.turn - turn;

/** Seconds, or rounds with turns as hundredths. */
function remaining13({ duration: { seconds, rounds, turns, startTime, startRound, startTurn } }) {
  if (seconds !== null) return seconds - (game.time.worldTime - (startTime ?? game.time.worldTime));
  if (!rounds && !turns) return null;
  const size = game.combat?.turns.length;
  if (!size) return rounds + turns / 100;
  const left = Math.max(rounds * size + turns - turnsSince(game.combat, startRound, startTurn), 0);
  return Math.floor(left / size) + (left % size) / 100;
}

/** In the duration's own units. */
function remaining14({
  start,
  _source: {
    duration: { value, units }
  }
}) {
  if (value === null || !start) return value ?? Infinity;
  const elapsed = game.time.worldTime - start.time;
  if (units in SECONDS) return value - elapsed / SECONDS[units];
  const combat = game.combats.get(start.combat);
  if (combat?.started)
    return value - (units === "rounds" ? combat.round - start.round : turnsSince(combat, start.round, start.turn));
  return value - elapsed / (CONFIG.time.roundTime || Infinity);
}

export function prepareDuration(effect) {
  const { duration } = effect;
  Object.defineProperty(duration, "remaining", {
    get: () => (isV14() ? remaining14 : remaining13)(effect),
    configurable: true
  });
  if (!isV14())
    duration.type = duration.seconds !== null ? "seconds" : duration.rounds || duration.turns ? "turns" : "none";
  else if (effect.start && duration.value !== null && !effect.pack && effect.uuid) running.add(effect.uuid);
}

/** On the active GM, mark or delete the effects whose time is up. The `expiry` event is not waited for. */
export function expireEffects() {
  if (!game.user.isActiveGM) return;
  for (const uuid of running) {
    const effect = fromUuidSync(uuid);
    if (effect && effect.duration.remaining > 0) continue;
    running.delete(uuid);
    if (!effect || effect.duration.expired) continue;
    if (CONFIG.ActiveEffect.expiryAction === "delete") effect.delete();
    else if (CONFIG.ActiveEffect.expiryAction === "update") effect.update({ "duration.expired": true });
  }
}
