//! Air outside combat, and the passage into and out of it.

use super::lungs::Air;
use super::saves::{MOST_PENDING, Threat};
use super::{Cause, Diver, Notice, Refusal};
use crate::number::{Finite, SLACK};
use crate::rules::ROUND;

/// The level of Exhaustion that kills.
const MOST_EXHAUSTION: u32 = 6;

impl Diver<'_> {
    /// Neither a fight's start or end nor the clock is a step to undo: the facts would only bring it back.
    pub(super) fn follow_clock(&mut self) {
        let (now, dc) = (self.now(), self.dc());
        match (self.lungs.since, self.creature.fight.is_some()) {
            (Some(_), true) => {
                self.lungs.catch_up(now);
                self.lungs.since = None;
                self.lungs.air = match self.lungs.air {
                    Air::Spent | Air::Choking { .. } => Air::Out { dc },
                    Air::Suffocated { steady } => Air::Drowning { dc, steady },
                    air => air,
                };
                self.cause.get_or_insert(Cause::Combat);
            }
            (None, false) => {
                self.lungs.since = Some(now);
                self.cause.get_or_insert(Cause::Combat);
            }
            // A clock that is turned far back must not stop the air from running.
            (Some(since), false) if matches!(self.lungs.air, Air::Held(_)) && (now < since || self.breath() == 0) => {
                self.lungs.catch_up(now);
                self.drop_needless_saves();
                self.cause.get_or_insert(Cause::Time);
                if self.lungs.air == Air::Spent {
                    self.notices.push(Notice::Spent);
                }
            }
            _ => {}
        }
    }

    pub(super) fn wait(&mut self, seconds: f64, offstage: bool) -> Cause {
        // For one that is not in play this is only the clock moving, which harms nobody unasked.
        if offstage || self.creature.elsewhere {
            return Cause::Time;
        }
        let left = self.lungs.seconds_left(self.now()).filter(|_| self.is_holding());
        self.creature.now = Finite(self.now() + seconds);
        let Some(without_air) = left.map(|left| seconds - left + SLACK).filter(|over| *over > 0.0) else {
            return Cause::Time;
        };
        let rounds = (without_air / ROUND) as u32;
        match self.lungs.air {
            Air::Held(_) | Air::Spent => {
                self.notices.push(Notice::Choking);
                self.choke(0, rounds);
            }
            Air::Choking { rounds: before } => self.choke(before, rounds),
            Air::Out { .. } => {
                for round in 0..rounds.min(MOST_PENDING as u32) {
                    self.call_for_save(self.save_id(round), Threat::Drowning { turn: None });
                }
            }
            _ if rounds > 0 => self.notices.push(Notice::DeathSave),
            _ => {}
        }
        Cause::Time
    }

    fn choke(&mut self, before: u32, rounds: u32) {
        self.lungs.air = Air::Choking { rounds: before + rounds };
        self.drop_needless_saves();
        if self.rules.modern {
            let levels = rounds.min(MOST_EXHAUSTION.saturating_sub(self.creature.body.exhaustion));
            if levels > 0 && !self.creature.tireless {
                self.creature.body.exhaustion += levels;
                self.lungs.exhaustion = self.lungs.exhaustion.saturating_add(levels);
                self.notices = vec![Notice::Exhausted];
            }
        } else if before + rounds > self.creature.con.max(1) as u32 {
            self.fall(Air::Suffocated { steady: false });
            self.notices = vec![Notice::Suffocated];
        }
    }

    pub(super) fn resolve_spent(&mut self, came_up: bool) -> Result<Cause, Refusal> {
        if self.lungs.air != Air::Spent {
            return Err(Refusal::TooLate);
        }
        if came_up {
            self.fill();
            return Ok(Cause::Breathe);
        }
        self.lungs.air = Air::Choking { rounds: 0 };
        Ok(Cause::Time)
    }
}
