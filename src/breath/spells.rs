//! Verbal spells.

use super::record::Charge;
use super::{Cause, Diver, Refusal};

impl Diver<'_> {
    pub(super) fn cast(&mut self, turn: &str, done: bool) -> Result<Cause, Refusal> {
        let waived = self.state.waiver.take_if(|waiver| waiver == turn).is_some();
        if self.is_holding_in_combat() && !waived {
            let cost = self.rules.house.spell_cost.0;
            if self.breath() < cost && !done {
                return Err(Refusal::TooLittleToCast);
            }
            let lost = self.lose(cost);
            self.keep_receipt(Charge::Casting(turn.into()), lost);
        }
        Ok(Cause::Spell)
    }

    pub(super) fn cast_silently(&mut self) -> Cause {
        self.state.waiver = None;
        Cause::Spell
    }

    /// Players click Subtle Spell before the spell or after it.
    pub(super) fn cast_subtly(&mut self, turn: &str) -> Cause {
        let receipts = &self.state.receipts;
        match receipts.iter().rfind(|receipt| matches!(&receipt.of, Charge::Casting(of) if of == turn)) {
            Some(receipt) => _ = self.refund(&receipt.id.clone()),
            None => _ = self.waive(turn),
        }
        Cause::Refund
    }

    pub(super) fn waive(&mut self, turn: &str) -> Result<Cause, Refusal> {
        self.tracked()?;
        self.state.waiver = Some(turn.into());
        Ok(Cause::Spell)
    }

    pub(super) fn refund(&mut self, casting: &str) -> Result<Cause, Refusal> {
        self.tracked()?;
        let receipt = self.take_receipt(casting).filter(|receipt| matches!(receipt.of, Charge::Casting(_)));
        self.give_back(receipt.ok_or(Refusal::TooLate)?.lost.0);
        Ok(Cause::Refund)
    }
}
