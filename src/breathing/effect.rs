//! What an active effect does for a creature's breathing, and whether it has run out.

use super::item::always;
use super::names::{Known, known};
use super::reader::{Bearer, Meaning, read};
use serde::Deserialize;
use tsify::Tsify;

const ROUND_SECONDS: f64 = 6.0;

/// The module's special traits, as a sheet or an effect sets them. `null` leaves one alone.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SpecialTraits {
    /// `flags.dnd5e.breathesWater`.
    pub breathes_water: Option<bool>,
    /// `flags.dnd5e.mustBreathe`.
    pub must_breathe: Option<bool>,
    /// `flags.dnd5e.breathBonus`.
    pub breath_bonus: Option<f64>,
}

/// An amount of time, by the world's clock and by the combat tracker. `null` where it is not measured that way.
#[derive(Deserialize, Tsify)]
pub struct EffectTime {
    /// Seconds of world time.
    #[tsify(optional)]
    pub seconds: Option<f64>,
    /// Combat rounds.
    #[tsify(optional)]
    pub rounds: Option<f64>,
    /// Combat turns, on top of the rounds.
    #[tsify(optional)]
    pub turns: Option<f64>,
}

/// An effect that Foundry applies to the actor.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreathingEffect {
    /// What it is called.
    pub names: Vec<String>,
    /// What the item that put it on the actor is called. Empty if that cannot be found.
    pub origin: Vec<String>,
    /// Its description. Blank if nothing in it matches the cues.
    pub text: String,
    /// It comes with an item that the actor owns.
    pub passive: bool,
    /// It marks the caster's concentration, and only bears the spell's name.
    pub concentration: bool,
    /// It changes the swim speed.
    pub swims: bool,
    /// The special traits that its changes set.
    pub sets: SpecialTraits,
    /// Foundry has marked it as expired.
    pub expired: bool,
    /// How long it lasts.
    pub duration: EffectTime,
    /// How long it has run.
    pub elapsed: EffectTime,
    /// How many turns a round of the actor's combat has.
    pub turns_per_round: f64,
}

impl BreathingEffect {
    pub(super) fn has_run_out(&self) -> bool {
        let Self { duration, elapsed, .. } = self;
        let clock = elapsed.seconds.unwrap_or(0.0);
        if let Some(seconds) = duration.seconds.filter(|&seconds| seconds > 0.0) {
            return self.expired || clock >= seconds;
        }
        let per_round = self.turns_per_round.max(1.0);
        let in_turns = |time: &EffectTime| time.rounds.unwrap_or(0.0) * per_round + time.turns.unwrap_or(0.0);
        let turns = in_turns(duration);
        // The clock ticks between rounds, so in a fight it only catches an effect left over from an earlier one.
        let grace = if elapsed.rounds.is_some() { 1.0 } else { 0.0 };
        let by_clock = clock >= ((turns / per_round).ceil() + grace) * ROUND_SECONDS;
        self.expired || (turns > 0.0 && (in_turns(elapsed) >= turns || by_clock))
    }

    pub(super) fn meanings(&self, bearer: &Bearer) -> Vec<Meaning> {
        if self.concentration || self.has_run_out() {
            return Vec::new();
        }
        // An effect that was put on a creature calls that creature "the target", and has a duration of its own.
        let claims = read(&self.text, bearer).into_iter();
        let mut meanings: Vec<_> = claims
            .filter(|claim| if self.passive { always(claim) } else { !claim.optional })
            .map(|claim| claim.meaning)
            .collect();
        let origin = known(&self.origin);
        meanings.extend(match (known(&self.names), origin) {
            (Some(Known::WaterBreathing | Known::Water | Known::Potion), _)
            | (_, Some(Known::WaterBreathing | Known::Potion | Known::GivesWater)) => Some(Meaning::Water),
            (Some(Known::GivesWater), _) if !self.passive => Some(Meaning::Water),
            (_, Some(Known::AlterSelf)) if self.swims => Some(Meaning::Water),
            (Some(Known::GivesAir), _) if !self.passive => Some(Meaning::Airless),
            (_, Some(Known::GivesAir)) => Some(Meaning::Airless),
            _ => None,
        });
        meanings
    }
}
