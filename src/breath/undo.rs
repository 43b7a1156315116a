//! History, and taking changes back.

use super::lungs::{Air, Lungs};
use super::record::{Standing, Step, remember};
use super::turns::{End, Start};
use super::{Cause, Diver, Played, Refusal};
use crate::creature::Body;
use crate::number::Whole;
use crate::rules::ROUND;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How many changes can be undone.
const HISTORY: usize = 10;

/// How things stood before a change.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    lungs: Lungs,
    now: f64,
    pub body: Body,
}

macro_rules! revert {
    ($($field:ident: $kind:ty),*) => {
        /// The parts of a sheet that a change touched, as they were before it.
        #[derive(Clone, Copy, PartialEq, Default, Serialize, Deserialize, Tsify)]
        #[cfg_attr(test, derive(Debug))]
        pub struct Revert {
            $(#[serde(default, skip_serializing_if = "Option::is_none")] $field: Option<$kind>),*
        }

        impl Revert {
            fn between(before: &Body, after: &Body) -> Self {
                Self { $($field: (before.$field != after.$field).then_some(before.$field)),* }
            }

            fn apply(&self, body: &mut Body) {
                $(body.$field = self.$field.unwrap_or(body.$field);)*
            }
        }
    };
}
revert!(hp: u32, successes: u32, failures: u32, exhaustion: u32, stable: bool, unconscious: bool, prone: bool, concentrating: bool);

impl Step {
    /// Whether it began a drowning.
    fn is_fall(&self) -> bool {
        let was_drowning = self.standing.lungs(self.breath).is_some_and(|lungs| lungs.air.is_drowning());
        !was_drowning && self.body.is_some_and(|body| body.failures.is_some())
    }
}

impl Diver<'_> {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { lungs: self.lungs, now: self.now(), body: self.creature.body }
    }

    /// Adds a step to the history, if anything that matters has changed since `start`.
    pub(super) fn record(&mut self, start: Checkpoint, cause: Cause) {
        let Checkpoint { mut lungs, now, body } = start;
        let partner = if cause == Cause::Share { self.partner.take() } else { None };
        let mut revert = Revert::between(&body, &self.creature.body);
        if self.lungs.air.is_drowning() && !lungs.air.is_drowning() {
            // Death saves made from here on belong to this drowning.
            (revert.successes, revert.failures) = (Some(body.successes), Some(body.failures));
        }
        let body = (revert != Revert::default()).then_some(revert);
        if body.is_none() && partner.is_none() && gist(&lungs, self.now()) == gist(&self.lungs, self.now()) {
            return;
        }
        // Undoing time that the GM let pass gives the air back, though the clock stays.
        lungs.since = lungs.since.map(|since| since + self.now() - now);
        let (breath, standing) = (Whole(lungs.air.breath()), Standing::of(&lungs));
        let healed = (cause == Cause::Heal).then_some(self.creature.body.hp);
        let step = Step { id: self.id.clone(), cause, breath, standing, body, healed, partner };
        remember(&mut self.state.history, step, HISTORY);
        self.cause = Some(cause);
    }

    pub(super) fn undo(&mut self, named: Option<&str>) -> Played {
        if named.is_some_and(|id| self.state.history.last().is_none_or(|step| step.id != id)) {
            return Err(Refusal::NotNewest);
        }
        self.cause = Some(Cause::Undo);
        if named.is_none() && self.undo_clock() {
            return Ok(());
        }
        let restored = self.undo_step()?;
        if restored.air != Air::Dry || self.lungs.air == Air::Dry {
            return Ok(());
        }
        // The map has put it back under. If it was only just dragged out, the dive before is the one to restore.
        let just_left = restored.since.is_some_and(|left| (self.now() - left).abs() <= ROUND);
        if !just_left || self.state.history.last().is_none_or(|step| step.cause != Cause::Surface) {
            return Err(Refusal::NothingToUndo);
        }
        self.undo_step().map(drop)
    }

    /// The clock takes air with no write, so all that it has taken since the last write is one change.
    fn undo_clock(&mut self) -> bool {
        let elapsed = self.now() - self.state.time.0;
        let ran = elapsed > 0.0 && !self.state.dead && matches!(self.lungs.air, Air::Held(_));
        self.lungs.since.as_mut().filter(|_| ran).map(|since| *since += elapsed).is_some()
    }

    fn undo_step(&mut self) -> Result<Lungs, Refusal> {
        let step = self.state.history.pop().ok_or(Refusal::NothingToUndo)?;
        if step.healed.is_some_and(|hp| self.creature.body.hp > hp) {
            return Err(Refusal::Recovered);
        }
        let restored = self.restore(step)?;
        self.follow_death();
        self.follow_water();
        self.cause = Some(Cause::Undo);
        match (restored.air, self.lungs.air) {
            (Air::Dry, _) => Ok(restored),
            (_, Air::Dry) => Err(Refusal::MoveBackFirst),
            (air, Air::Breathing(_)) if air.breath() != self.breath() => Err(Refusal::MoveBackFirst),
            _ => Ok(restored),
        }
    }

    fn restore(&mut self, step: Step) -> Result<Lungs, Refusal> {
        let lungs = step.standing.lungs(step.breath).ok_or(Refusal::NothingToUndo)?;
        // A turn that the GM has taken back is neither given back nor charged again.
        let regained = lungs.air.breath() - self.lungs.air.breath();
        match step.cause {
            Cause::Turn => self.close_ends(End::Paid, regained),
            Cause::Rewind => self.close_ends(End::Open, -regained),
            Cause::Save | Cause::Drown => self.renote_save(Start::Closed),
            Cause::Amend if lungs.air.dc().is_some() => self.renote_save(Start::Closed),
            _ => {}
        }
        self.lungs = lungs;
        step.body.unwrap_or_default().apply(&mut self.creature.body);
        // Healing that came since was not part of this step, and stands.
        if lungs.felled && self.creature.body.hp > 0 {
            self.wake();
        }
        self.take_receipt(&step.id);
        self.drop_needless_saves();
        (self.reverted, self.partner) = (Some(step.id), step.partner);
        Ok(lungs)
    }

    /// Reverses its side of a share. If it has changed since, only the Breath is moved back.
    pub(super) fn unshare(&mut self, id: &str, gained: i32) {
        if let Some(step) = self.state.history.pop_if(|step| step.id == id) {
            _ = self.restore(step);
            self.follow_water();
            (self.cause, self.partner) = (Some(Cause::Undo), None);
        } else if self.is_tracked() {
            let start = self.checkpoint();
            self.state.history.iter_mut().filter(|step| step.id == id).for_each(|step| step.partner = None);
            self.shift(gained.saturating_neg());
            self.settle_within(start, Cause::Undo);
        }
    }

    /// Returns Breath that should never have been lost. A drowning that followed from the loss goes with it.
    pub(super) fn give_back(&mut self, amount: i32) {
        if amount > 0 {
            self.lift_drowning();
            self.gain(amount);
        }
    }

    /// Takes back the fall that began a drowning, as if its save had not been rolled yet.
    pub(super) fn lift_drowning(&mut self) {
        let Air::Drowning { dc, .. } = self.lungs.air else { return };
        if let Some(step) = self.state.history.iter().rfind(|step| step.is_fall()) {
            step.body.unwrap_or_default().apply(&mut self.creature.body);
            (self.lungs.air, self.lungs.felled) = (Air::Out { dc }, step.standing.felled);
            self.reverted = Some(step.id.clone());
        }
    }
}

/// What the table would call a change.
fn gist(lungs: &Lungs, now: f64) -> impl PartialEq + use<> {
    let air = match lungs.air {
        Air::Breathing(_) | Air::Held(_) => Air::holding(lungs.breath(now), Air::Spent),
        Air::Drowning { dc, .. } => Air::Drowning { dc, steady: false },
        Air::Suffocated { .. } => Air::Suffocated { steady: false },
        air => air,
    };
    (air, lungs.hand, lungs.felled)
}
