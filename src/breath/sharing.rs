//! Sharing and crushing Breath (rules, sections 7 and 8).

use super::{Cause, Diver, Refusal};
use crate::space::Spaces;
use serde::Deserialize;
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
    pub reaches: Vec<(crate::number::Finite, String)>,
    /// The target is Grappled.
    pub grappled: bool,
    /// The attacker is incapacitated.
    pub incapacitated: bool,
}

impl Grapple {
    /// Why the attacker may not crush. The GM may waive this.
    pub fn refusal(&self) -> Option<Refusal> {
        if self.incapacitated {
            return Some(Refusal::Incapacitated);
        }
        if !self.grappled {
            return Some(Refusal::NotGrappled);
        }
        let reach = self.reaches.iter().map(|(reach, units)| reach.0 * crate::length::feet_per_unit(units));
        let reached = self.spaces.as_ref().is_some_and(|spaces| spaces.are_within(reach.fold(0.0, f64::max)));
        (!reached).then_some(Refusal::OutOfReach)
    }
}

impl Diver<'_> {
    /// The most that it can give in one action.
    pub(super) fn most_to_give(&self) -> i32 {
        let has_trait = self.creature.hold_minutes.is_some() && self.rules.hold_breath_traits;
        self.breath().min(if has_trait { self.creature.usual_breath(self.rules) } else { i32::MAX })
    }

    pub(super) fn give(
        &mut self,
        amount: i32,
        partner: &str,
        adjacent: bool,
        incapacitated: bool,
    ) -> Result<Cause, Refusal> {
        self.tracked()?;
        let refusals = [
            (!self.creature.is_conscious(), Refusal::Unconscious),
            (incapacitated, Refusal::Incapacitated),
            (amount > self.breath(), Refusal::TooLittleToGive),
            (amount > self.most_to_give(), Refusal::OverShareLimit),
            (!adjacent, Refusal::NotAdjacent),
        ];
        if let Some((_, refusal)) = refusals.into_iter().find(|(applies, _)| *applies) {
            return Err(refusal);
        }
        self.lose(amount);
        self.partner = Some((partner.into(), amount));
        Ok(Cause::Share)
    }

    pub(super) fn receive(&mut self, amount: i32, partner: &str) -> Result<Cause, Refusal> {
        self.tracked()?;
        if !self.rules.overfill && self.breath() + amount > self.lungs.full {
            return Err(Refusal::NoRoom);
        }
        self.gain(amount);
        self.partner = Some((partner.into(), -amount));
        Ok(Cause::Share)
    }

    pub(super) fn be_crushed(&mut self, totals: Option<(f64, f64)>) -> Result<Cause, Refusal> {
        self.tracked()?;
        let held_out = totals.is_some_and(|(attack, defence)| defence >= attack);
        self.passed = Some(held_out);
        self.lose(i32::from(!held_out));
        Ok(Cause::Crush)
    }
}
