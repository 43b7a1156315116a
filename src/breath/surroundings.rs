//! Keeps a creature's air true to the facts: its water, its traits, its health and its fight.

use super::lungs::Air;
use super::undo::Checkpoint;
use super::{Cause, Diver, Refusal};
use crate::creature::DEATH_SAVES;
use crate::water::{Depth, Ground, Hand};

impl Diver<'_> {
    /// Follows whatever has changed since the last event. Doing so twice changes nothing more.
    pub(super) fn settle(&mut self) {
        self.follow_life(None);
        let start = self.checkpoint();
        if let Some(cause) = self.follow_water() {
            self.record(start, cause);
        }
    }

    /// Ends an event as one step, together with what follows from it.
    pub(super) fn settle_within(&mut self, start: Checkpoint, cause: Cause) {
        self.follow_water();
        self.record(start, cause);
    }

    /// `tally` is its death saves before it was healed, which dnd5e has cleared since.
    pub(super) fn follow_life(&mut self, tally: Option<(u32, u32)>) {
        let body = &mut self.creature.body;
        // A new token, or a new form, brings only the state or only the status.
        self.lungs.felled |= body.unconscious;
        body.unconscious |= body.hp == 0 && self.lungs.air.is_drowning() && !self.creature.asleep && !self.state.dead;
        // With no GM on, the fall may have been unable to end it.
        body.concentrating &= !(self.lungs.felled && body.hp == 0);
        if self.lungs.felled && body.hp > 0 {
            let mut start = self.checkpoint();
            // Undoing this means drowning again, so the healing goes too.
            start.body.hp = 0;
            (start.body.successes, start.body.failures) = tally.unwrap_or_default();
            self.wake();
            self.record(start, Cause::Heal);
        }
        self.follow_death();
    }

    /// The dead keep their air, in case they were marked by mistake.
    pub(super) fn follow_death(&mut self) {
        let dead = self.is_dead() && self.lungs.air != Air::Dry;
        if dead != self.state.dead {
            self.state.dead = dead;
            self.state.pending.clear();
            self.cause = Some(if dead { Cause::Death } else { Cause::Heal });
        }
    }

    pub(super) fn is_dead(&self) -> bool {
        let creature = &self.creature;
        let killed = creature.ordinary && !self.lungs.felled;
        creature.defeated || (creature.body.hp == 0 && (killed || creature.body.failures >= DEATH_SAVES))
    }

    /// Says why the air changed, if that is worth a step of history.
    pub(super) fn follow_water(&mut self) -> Option<Cause> {
        let ground = self.creature.place.ground();
        if ground < self.lungs.ground || (self.lungs.hand == Some(Hand::Claimed) && self.is_deep_by_map()) {
            self.lungs.hand = None;
        }
        self.lungs.ground = if self.lungs.hand.is_some() { ground } else { Ground::Land };

        if !self.must_hold_breath() {
            if self.lungs.air == Air::Dry {
                return Some(Cause::Surface);
            }
            if !std::mem::take(&mut self.state.dead) {
                self.breathe();
            }
            self.dry_off();
            return Some(if self.depth().is_under() { Cause::Exempt } else { Cause::Surface });
        }
        if self.is_dead() {
            return None;
        }
        if self.lungs.air == Air::Dry {
            self.go_under();
            return Some(Cause::Submerge);
        }
        if let Air::Breathing(breath) = self.lungs.air
            && !self.can_reach_air()
        {
            self.lungs.air = Air::Held(breath);
            self.lungs.since = self.lungs.since.map(|_| self.now());
            self.cause = Some(Cause::Submerge);
        }
        // Outside combat there is no turn to wait for.
        if (self.creature.is_acting() || self.creature.fight.is_none()) && self.refill() {
            return Some(Cause::Breathe);
        }
        if self.creature.elsewhere && self.breath() == 0 {
            self.fill();
            return Some(Cause::Breathe);
        }
        self.follow_clock();
        None
    }

    pub(super) fn depth(&self) -> Depth {
        self.creature.place.depth(self.lungs.hand)
    }

    pub(super) fn must_hold_breath(&self) -> bool {
        !self.creature.exempt && self.depth().is_under()
    }

    fn is_deep_by_map(&self) -> bool {
        !self.creature.place.depth(None).is_within(self.rules.house.reach.0)
    }

    pub(super) fn is_near_air(&self) -> bool {
        matches!(self.lungs.hand, Some(Hand::Near | Hand::Claimed)) || self.depth().is_within(self.rules.house.reach.0)
    }

    pub(super) fn can_reach_air(&self) -> bool {
        self.is_near_air() && self.creature.is_conscious()
    }

    /// It has just left the air, so within reach it has no need to wait for its turn.
    pub(super) fn go_under(&mut self) {
        self.fill();
        self.refill();
    }

    /// Breathes at the surface, if it can.
    pub(super) fn refill(&mut self) -> bool {
        if !self.can_reach_air() {
            return false;
        }
        let since = self.lungs.since;
        self.fill();
        // The clock takes nothing here, so a new time would only cost a write.
        self.lungs.since = self.lungs.since.and(since.or(self.lungs.since));
        if let Air::Held(breath) = self.lungs.air {
            self.lungs.air = Air::Breathing(breath);
        }
        true
    }

    pub(super) fn submerge(&mut self, near_surface: bool, by_gm: bool) -> Result<Cause, Refusal> {
        self.lungs.hand = Some(match (near_surface, by_gm) {
            (false, _) => Hand::Deep,
            (true, true) => Hand::Near,
            (true, false) if self.is_deep_by_map() => return Err(Refusal::TooDeep),
            (true, false) => Hand::Claimed,
        });
        Ok(Cause::Submerge)
    }

    pub(super) fn surface(&mut self) -> Cause {
        self.lungs.hand = None;
        Cause::Surface
    }
}
