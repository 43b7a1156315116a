/** Bated Breath runs Banknote's Underwater Combat Rules. This file only joins the parts to Foundry's start-up. */
import { api } from "./api.mjs";
import { ID } from "./constants.mjs";
import { isCoreRunning, startCore } from "./core.mjs";
import { listenForAftermath } from "./listen/aftermath.mjs";
import { listenForAttacks } from "./listen/attacks.mjs";
import { listenForCasts } from "./listen/casts.mjs";
import { listenForClock } from "./listen/clock.mjs";
import { listenForDamage } from "./listen/damage.mjs";
import { listenForDying } from "./listen/dying.mjs";
import { listenForFire } from "./listen/fire.mjs";
import { listenForForms } from "./listen/forms.mjs";
import { listenForMoves } from "./listen/moves.mjs";
import { joinTable } from "./listen/presence.mjs";
import { listenForSaves } from "./listen/saves.mjs";
import { listenForTurns, notePosition } from "./listen/turns.mjs";
import { listenForWater, notice } from "./listen/water.mjs";
import { registerBehaviors } from "./regions.mjs";
import { registerSettings } from "./settings.mjs";
import { registerSpecialTraits } from "./special-traits.mjs";
import { allSwimmers } from "./swimmers.mjs";
import { t } from "./text.mjs";
import { startInterface } from "./ui/index.mjs";
import { listenForRolls } from "./work/rolls.mjs";

if (startCore()) listenForDamage();

// These are registered even without the core, so that a world's regions and settings stay valid.
Hooks.once("init", () => {
  registerSettings(() => notice(allSwimmers()));
  registerSpecialTraits();
  registerBehaviors(tokens => isCoreRunning() && notice(tokens));
  Object.assign(/** @type {object} */ (game.modules.get(ID)), { api });
  if (isCoreRunning()) startInterface();
});

Hooks.once("setup", () => {
  if (!isCoreRunning()) return;
  listenForDying();
  listenForWater();
  listenForMoves();
  listenForTurns();
  listenForClock();
  listenForCasts();
  listenForRolls();
  listenForSaves();
  listenForAftermath();
  listenForForms();
  listenForAttacks();
  listenForFire();
  for (const scene of game.scenes) notice(scene.tokens);
});

Hooks.once("ready", () => {
  if (!isCoreRunning()) return void ui.notifications.error(t("Refusal.noCore"), { permanent: true });
  game.combats.forEach(notePosition);
  joinTable();
});
