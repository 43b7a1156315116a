//! Who may crush whom.

use crate::breath::Refusal;
use crate::creature::Vigour;
use crate::length::feet_per_unit;
use crate::number::Finite;
use crate::space::Spaces;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The facts about an attempt to crush.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grapple {
    /// Where the two are, if they are on one scene.
    #[tsify(type = "Spaces | null")]
    pub spaces: Option<Spaces>,
    /// The reach of each of the attacker's natural weapons, with its unit.
    #[tsify(type = "[number, string][]")]
    pub reaches: Vec<(Finite, String)>,
    /// The target is Grappled.
    pub grappled: bool,
    /// The one that squeezes.
    pub attacker: Vigour,
    /// The one that is held.
    pub target: Vigour,
    /// The GM asks for it.
    pub by_gm: bool,
}

/// What the rules say of an attempt to crush.
#[derive(Serialize, Tsify)]
pub struct Squeeze {
    /// What stands against it.
    #[tsify(type = "Refusal | null")]
    pub objection: Option<Refusal>,
    /// There is no objection, or the GM has waived it.
    pub allowed: bool,
    /// Both roll Athletics. Otherwise the target loses.
    pub contested: bool,
}

impl Grapple {
    /// dnd5e does not record who grapples whom, so the GM may waive the grapple and the reach.
    pub fn squeeze(&self) -> Squeeze {
        let objection = self.objection();
        let allowed = objection.is_none_or(|objection| self.by_gm && objection != Refusal::Incapacitated);
        Squeeze { objection, allowed, contested: !self.target.is_helpless() }
    }

    fn objection(&self) -> Option<Refusal> {
        if self.attacker.is_helpless() {
            return Some(Refusal::Incapacitated);
        }
        if !self.grappled {
            return Some(Refusal::NotGrappled);
        }
        let reach = self.reaches.iter().map(|(reach, units)| reach.0 * feet_per_unit(units));
        let reached = self.spaces.as_ref().is_some_and(|spaces| spaces.are_within(reach.fold(0.0, f64::max)));
        (!reached).then_some(Refusal::OutOfReach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ABLE: Vigour = Vigour { hp: 9, incapacitated: false };

    /// The two are on different scenes.
    fn grapple(attacker: Vigour, target: Vigour, by_gm: bool) -> Grapple {
        Grapple { spaces: None, reaches: vec![], grappled: true, attacker, target, by_gm }
    }

    #[test]
    fn only_the_gm_waives_the_grapple_and_the_reach() {
        for (grappled, objection) in [(true, Refusal::OutOfReach), (false, Refusal::NotGrappled)] {
            for by_gm in [false, true] {
                let squeeze = Grapple { grappled, ..grapple(ABLE, ABLE, by_gm) }.squeeze();
                assert_eq!((squeeze.objection, squeeze.allowed, squeeze.contested), (Some(objection), by_gm, true));
            }
        }
    }

    #[test]
    fn the_helpless_neither_squeeze_nor_roll() {
        for helpless in [Vigour { hp: 0, ..ABLE }, Vigour { incapacitated: true, ..ABLE }] {
            assert!(!grapple(helpless, ABLE, true).squeeze().allowed);
            assert!(!grapple(ABLE, helpless, true).squeeze().contested);
        }
    }
}
