//! What the table is shown. Nothing here changes the state.

use super::Diver;
use super::lungs::Air;
use super::record::{AirKind, Standing, Stored};
use super::saves::Due;
use crate::creature::{Creature, DEATH_SAVES};
use crate::number::SLACK;
use crate::odds::{Save, conscious};
use crate::rules::Rules;
use crate::water::Hand;
use serde::Serialize;
use tsify::Tsify;

/// At this much Breath or less, the meter warns.
const LOW: i32 = 2;

/// A tracked creature's air.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// Outside combat, what a fight would start with.
    pub breath: i32,
    /// Full Breath at its last refill.
    pub full: i32,
    /// The DC of its next drowning save.
    pub dc: i32,
    /// It is at 0 hit points for lack of air.
    pub drowning: bool,
    /// It is not breathing at the surface.
    pub holding: bool,
    /// `None` in combat.
    #[tsify(type = "number | null")]
    pub seconds_left: Option<f64>,
}

/// All that there is to show about a creature.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Gauge {
    /// `None` if it is dry or not tracked.
    #[tsify(type = "Status | null")]
    pub status: Option<Status>,
    /// Which kind of air it has.
    pub air: AirKind,
    /// It counts as dead.
    pub dead: bool,
    /// It makes death saves.
    pub dying: bool,
    /// It has failed three death saves.
    pub failed_thrice: bool,
    /// One more passed death save is its third.
    pub last_death_save: bool,
    /// Healing works on it.
    pub healable: bool,
    /// It can become stable.
    pub stabilisable: bool,
    /// Damage calls for a save.
    pub exposed: bool,
    /// Water bears it up, even if its head is out.
    pub afloat: bool,
    /// It is holding little Breath, or none.
    pub low: bool,
    /// Its head is in the water, whether or not it is tracked.
    pub under: bool,
    /// The standard underwater rules apply to it.
    pub immersed: bool,
    /// Air is within its reach.
    pub near: bool,
    /// Feet below the surface. `None` out of the water, or with no surface to reach.
    #[tsify(type = "number | null")]
    pub feet: Option<f64>,
    /// Water that was set by hand.
    #[tsify(type = "Hand | null")]
    pub hand: Option<Hand>,
    /// How many more of its turns start without a drowning save, if it stays here. `None` for all of them.
    #[tsify(type = "number | null")]
    pub safe_turns: Option<u32>,
    /// The most Breath that it can share in one action.
    pub most_to_give: i32,
    /// The save that waits for its player.
    #[tsify(type = "Due | null")]
    pub due: Option<Due>,
}

impl Diver<'_> {
    pub(super) fn status(&self) -> Option<Status> {
        self.is_tracked().then(|| Status {
            breath: self.breath(),
            full: self.lungs.full,
            dc: self.dc(),
            drowning: self.lungs.air.is_drowning(),
            holding: self.is_holding(),
            seconds_left: self.lungs.seconds_left(self.now()).map(|left| (left - SLACK).ceil().abs()),
        })
    }

    fn safe_turns(&self) -> Option<u32> {
        let fight = self.creature.fight.as_ref().filter(|_| self.creature.is_acting());
        let owed = fight.is_some_and(|fight| self.owes_turn(&fight.combat, fight.moment.round));
        (self.is_tracked() && !self.can_reach_air()).then(|| (self.breath() - i32::from(owed)).max(0) as u32)
    }
}

/// The facts are followed first, so what is shown does not wait for a write.
fn settled(stored: Stored, creature: Creature, rules: &Rules) -> Diver<'_> {
    let newer = matches!(stored, Stored::Newer);
    let mut diver = Diver::open(stored, creature, "", rules);
    if !newer {
        diver.settle();
    }
    diver
}

/// Reads a creature's air and water.
pub fn gauge(stored: Stored, creature: Creature, rules: &Rules) -> Gauge {
    let diver = settled(stored, creature, rules);
    let depth = diver.depth();
    Gauge {
        status: diver.status(),
        air: Standing::of(&diver.lungs).air,
        dead: diver.is_dead(),
        dying: diver.creature.body.hp == 0 && !diver.creature.body.stable && !diver.is_dead(),
        failed_thrice: diver.creature.body.failures >= DEATH_SAVES,
        last_death_save: diver.creature.body.successes >= DEATH_SAVES - 1,
        healable: !matches!(diver.lungs.air, Air::Suffocated { .. }),
        stabilisable: !(diver.is_tracked() && diver.lungs.air.is_drowning()),
        exposed: diver.is_exposed(),
        afloat: depth.is_under() || diver.creature.place.is_afloat(),
        low: diver.is_holding() && diver.breath() <= LOW,
        under: depth.is_under(),
        immersed: depth.is_immersed(),
        near: depth.is_under() && diver.is_near_air(),
        feet: depth.feet(),
        hand: diver.lungs.hand.map(|hand| if hand == Hand::Claimed { Hand::Near } else { hand }),
        safe_turns: diver.safe_turns(),
        most_to_give: diver.most_to_give(),
        due: diver.due(),
    }
}

/// The chance of still being conscious after the start of each of its next `turns` turns, if it stays where it is.
pub fn forecast(stored: Stored, creature: Creature, rules: &Rules, save: &Save, turns: u32) -> Vec<f64> {
    let diver = settled(stored, creature, rules);
    if !diver.creature.is_conscious() || diver.is_dead() {
        return vec![0.0; turns as usize];
    }
    // Drowning saves that are still unanswered come first.
    let waiting = if let Air::Out { .. } = diver.lungs.air { diver.state.pending.len() } else { 0 };
    let safe = diver.safe_turns().unwrap_or(u32::MAX);
    conscious(save, safe, diver.dc(), rules.house.dc_step.0, turns + waiting as u32).split_off(waiting)
}
