/** Everything that the table sees. It decides nothing: it draws what the core says, and sends orders. */
import { showCards } from "./cards.mjs";
import { offerConfiguration } from "./config.mjs";
import { enrichHazards } from "./enricher.mjs";
import { showInHud } from "./hud.mjs";
import { keepLive } from "./live.mjs";
import { showMeters } from "./meter.mjs";
import { offerPanel } from "./panel.mjs";
import { listenForFeatures } from "./partners.mjs";
import { listenForChanges } from "./reading.mjs";
import { showInTracker } from "./tracker.mjs";

export function startInterface() {
  listenForChanges();
  keepLive();
  showMeters();
  showInTracker();
  showInHud();
  showCards();
  offerPanel();
  offerConfiguration();
  enrichHazards();
  listenForFeatures();
}
