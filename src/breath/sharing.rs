//! Sharing and crushing Breath.

use super::{Cause, Diver, Refusal};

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
