//! Gaining and losing air, and what that does to the body.

use super::lungs::{Air, Lungs};
use super::record::Charge;
use super::{Cause, Diver, Refusal};

impl Diver<'_> {
    /// Takes up to `amount` Breath, and says how much there was to take.
    pub(super) fn lose(&mut self, amount: i32) -> i32 {
        self.lungs.catch_up(self.now());
        let (air, lost) = (self.lungs.air, amount.min(self.lungs.air.breath()));
        if lost > 0 {
            let dc = self.rules.house.drowning_dc.0;
            let empty = if self.lungs.since.is_some() { Air::Choking { rounds: 0 } } else { Air::Out { dc } };
            self.set_breath(air.breath() - lost, empty);
        }
        lost
    }

    pub(super) fn gain(&mut self, amount: i32) {
        self.lungs.catch_up(self.now());
        let air = self.lungs.air;
        if amount > 0 {
            if air.breath() == 0 {
                self.recover();
                self.lungs.since = self.lungs.since.map(|_| self.now());
            }
            self.set_breath(air.breath().saturating_add(amount), air);
        }
    }

    fn set_breath(&mut self, breath: i32, empty: Air) {
        self.lungs.air = match (self.lungs.air, Air::holding(breath, empty)) {
            (Air::Breathing(_), Air::Held(breath)) => Air::Breathing(breath),
            (_, air) => air,
        };
        self.drop_needless_saves();
    }

    /// Holding full Breath, by its Constitution of today.
    pub(super) fn fill(&mut self) {
        self.breathe();
        self.lungs.full = self.creature.full_breath(self.rules);
        self.lungs.span = self.creature.full_seconds();
        self.lungs.since = self.creature.fight.is_none().then_some(self.now());
        self.lungs.air = Air::holding(self.lungs.full, Air::Dry);
    }

    /// It reaches air. What it lost before can no longer be given back.
    pub(super) fn breathe(&mut self) {
        self.recover();
        self.state.pending.clear();
        self.state.receipts.clear();
        self.close_turns();
    }

    pub(super) fn dry_off(&mut self) {
        let Lungs { felled, hand, ground, .. } = self.lungs;
        self.lungs = Lungs { felled, hand, ground, since: Some(self.now()), ..Lungs::DRY };
    }

    /// Having no air ends, but hit points stay as they are.
    fn recover(&mut self) {
        let body = &mut self.creature.body;
        if self.lungs.air.is_steady() && body.hp == 0 {
            (body.stable, body.successes, body.failures) = (true, 0, 0);
        }
        body.exhaustion = body.exhaustion.saturating_sub(std::mem::take(&mut self.lungs.exhaustion));
        self.state.receipts.retain(|receipt| !matches!(receipt.of, Charge::Drowning(_)));
    }

    /// It drops to 0 hit points, unconscious and dying. Its death saves stand.
    pub(super) fn fall(&mut self, air: Air) {
        let body = &mut self.creature.body;
        (body.hp, body.stable, body.concentrating) = (0, false, false);
        (body.unconscious, body.prone) = (true, true);
        (self.lungs.air, self.lungs.felled) = (air, true);
        self.state.pending.clear();
    }

    /// Healing ends drowning, but brings no Breath and leaves the DC.
    pub(super) fn wake(&mut self) {
        let body = &mut self.creature.body;
        (self.lungs.felled, body.unconscious, body.stable) = (false, false, false);
        self.lungs.air = match self.lungs.air {
            Air::Drowning { dc, .. } => Air::Out { dc },
            Air::Suffocated { .. } => Air::Choking { rounds: 0 },
            air => air,
        };
    }

    pub(super) fn steady(&mut self) -> Cause {
        if let Air::Drowning { steady, .. } | Air::Suffocated { steady } = &mut self.lungs.air {
            *steady = true;
        }
        Cause::Save
    }

    pub(super) fn adjust(&mut self, delta: i32) -> Result<Cause, Refusal> {
        self.tracked()?;
        self.shift(delta);
        Ok(Cause::Adjust)
    }

    pub(super) fn shift(&mut self, delta: i32) {
        self.gain(delta);
        self.lose(delta.saturating_neg().max(0));
    }
}
