//! What owning or wearing an item does for a creature's breathing.

use super::lexicon::LIMITED_USE;
use super::names::{Known, known, shown};
use super::reader::{Bearer, Claim, Meaning, holding, read};
use super::text::{any, is, plain, words};
use serde::Deserialize;
use tsify::Tsify;

/// An item on an actor.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreathingItem {
    /// What it is called.
    pub names: Vec<String>,
    /// Foundry's item type.
    pub kind: String,
    /// dnd5e's `system.type.value`.
    pub subtype: String,
    /// Its description. Blank if nothing in it matches the cues.
    pub text: String,
    /// Worn or held.
    pub equipped: bool,
    /// Attuned, or in no need of it.
    pub attuned: bool,
    /// Whether one of its passive effects is switched on.
    pub unlocked: bool,
}

impl BreathingItem {
    pub(super) fn is_trait(&self) -> bool {
        is(&self.kind, "feat race background")
    }

    fn is_worn(&self) -> bool {
        let lasting = is(&self.kind, "equipment weapon tool") || is(&self.subtype, "trinket rod wand");
        lasting && self.equipped && self.attuned
    }

    /// What it says of its owner at all times. Its wording counts for more than its name.
    pub(super) fn meanings(&self, bearer: &Bearer) -> Vec<Meaning> {
        if !(self.is_trait() || self.is_worn()) {
            return Vec::new();
        }
        let known = known(&self.names);
        let claims = read(&self.text, bearer);
        if (known.is_none() && claims.is_empty()) || self.is_action() {
            return Vec::new();
        }
        if known == Some(Known::WaterOnceUnlocked) {
            return self.unlocked.then_some(Meaning::Water).into_iter().collect();
        }
        let mut meanings: Vec<_> = claims.iter().filter(|claim| always(claim)).map(|claim| claim.meaning).collect();
        if meanings.is_empty() {
            meanings.extend(known.and_then(|known| self.by_name(known, &claims, bearer.con)));
        }
        meanings
    }

    /// "Water Breathing (1/Day)" is something that it does, not something that it is.
    fn is_action(&self) -> bool {
        shown(&self.names).split_once('(').is_some_and(|(_, note)| any(&words(&plain(note)), LIMITED_USE))
    }

    fn by_name(&self, known: Known, claims: &[Claim], con: f64) -> Option<Meaning> {
        let plain = plain(&self.text);
        let words = words(&plain);
        let limited = claims.iter().any(|claim| claim.lasts.is_some());
        match known {
            Known::WaterBreathing if any(&words, "cast casts") => None,
            Known::WaterBreathing | Known::Water => (!limited).then_some(Meaning::Water),
            Known::Airless => Some(Meaning::Airless),
            Known::UsuallyAirless => words.iter().all(|&word| word == ".").then_some(Meaning::Airless),
            Known::EndlessBreath => Some(Meaning::EndlessBreath),
            Known::HoldBreath => Some(holding(&words, &words, con)),
            _ => None,
        }
    }
}

/// Whether a statement holds for the bearer at all times.
pub fn always(claim: &Claim) -> bool {
    claim.own && !claim.optional && !claim.passing
}
