//! Turns, forwards and backwards. A creature has one turn in each round of an encounter.

use super::lungs::Air;
use super::record::{derive_id, remember};
use super::saves::Threat;
use super::{Cause, Diver, Notice};
use crate::creature::Moment;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How many turns are remembered, and so how far a rewind gives Breath back.
const TURNS: u32 = 6;
/// A longer jump of the tracker counts as this many rounds.
const LONGEST_JUMP: u32 = 10_000;

/// A turn whose start or end must not simply be played again.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Turn {
    combat: String,
    round: u32,
    start: Start,
    end: End,
}

/// What became of a turn's start.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Open,
    /// Its save is pending, or was dropped unrolled.
    Asked,
    Passed,
    Failed,
    /// A rewind gave Breath back from before this save, whose result waits for the turn to come again.
    WillPass,
    WillFail,
    Closed,
}

/// What became of a turn's end.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum End {
    Open,
    /// It cost a Breath, which a rewind gives back.
    Paid,
    /// Neither a rewind nor a replay changes anything.
    Closed,
}

impl Diver<'_> {
    pub(super) fn move_tracker(&mut self, combat: &str, from: Option<Moment>, to: Moment) {
        let to = to.beat();
        // With nothing to go by, only a turn that is under way can have been missed.
        let unknown = if self.state.dead { to } else { to - to % 2 };
        let from = from.map(Moment::beat).or(self.last_beat(combat, to)).unwrap_or(unknown);
        if to < from {
            // This comes first, because going back to round 0 ends the fight.
            self.follow_death();
            let start = self.checkpoint();
            for beat in (to + 1..=from).rev().take(2 * TURNS as usize) {
                self.rewind(combat, beat);
            }
            self.record(start, Cause::Rewind);
            return self.settle();
        }

        self.settle();
        let start = self.checkpoint();
        for beat in (from..to).map(|beat| beat + 1).take(2 * LONGEST_JUMP as usize) {
            if self.is_tracked() && !self.refill() {
                let round = beat.div_ceil(2);
                if beat % 2 == 1 { self.start_turn(combat, round, beat == to) } else { self.end_turn(combat, round) }
            }
        }
        self.record(start, if self.is_holding() { Cause::Turn } else { Cause::Breathe });
    }

    /// In other states a turn may write nothing, so the stored beat may be long out of date. It still shows a rewind.
    fn last_beat(&self, combat: &str, to: u32) -> Option<u32> {
        let (id, beat) = self.state.beat.as_ref()?;
        let is_current = match self.lungs.air {
            // A turn would have refilled it, and so been written.
            Air::Breathing(_) => self.lungs.air.breath() != self.lungs.full,
            air => matches!(air, Air::Held(_) | Air::Out { .. } | Air::Drowning { .. }),
        };
        (id == combat && !self.state.dead && (is_current || to < *beat)).then_some(*beat)
    }

    fn start_turn(&mut self, combat: &str, round: u32, is_current: bool) {
        match (self.lungs.air, self.marks(combat, round)) {
            (Air::Drowning { .. }, (Start::Open, _)) => {
                self.notices.extend(is_current.then_some(Notice::DeathSave));
                self.mark(combat, round, Some(Start::Closed), None);
            }
            (Air::Out { .. }, (Start::Open, End::Open)) => {
                let id = derive_id(&[&self.creature.key, combat], round);
                self.call_for_save(id, Threat::Drowning { turn: Some((combat.into(), round)) });
                self.mark(combat, round, Some(Start::Asked), None);
            }
            (Air::Out { .. }, (start @ (Start::WillPass | Start::WillFail), _)) => {
                self.settle_drowning_save(start == Start::WillPass);
                self.note_save(combat, round, start == Start::WillPass);
            }
            // This time round it has Breath, and needs no save.
            (_, (Start::WillPass | Start::WillFail, _)) => self.mark(combat, round, Some(Start::Closed), None),
            _ => {}
        }
    }

    fn end_turn(&mut self, combat: &str, round: u32) {
        if self.owes_turn(combat, round) && self.lose(1) > 0 {
            self.mark(combat, round, None, Some(End::Paid));
        }
    }

    pub(super) fn owes_turn(&self, combat: &str, round: u32) -> bool {
        self.marks(combat, round).1 == End::Open
    }

    /// A start or end that did nothing is closed if a replay would now do something: it must cost the same again.
    fn rewind(&mut self, combat: &str, beat: u32) {
        let round = beat.div_ceil(2);
        if !self.is_tracked() {
            return;
        }
        match (beat % 2 == 1, self.marks(combat, round), self.lungs.air) {
            (true, (Start::Open, _), Air::Out { .. }) => self.mark(combat, round, Some(Start::Closed), None),
            (true, (Start::Open, _), Air::Drowning { .. }) if self.count_after(combat, round, Start::Failed) > 0 => {
                self.mark(combat, round, Some(Start::Closed), None);
            }
            (false, (_, End::Open), Air::Held(_)) => self.mark(combat, round, None, Some(End::Closed)),
            (false, (_, End::Paid), _) if !self.can_replay_saves(combat, round) => {
                self.mark(combat, round, None, Some(End::Closed));
            }
            (false, (_, End::Paid), air) => {
                if air.breath() == 0 {
                    self.put_off_saves(combat, round);
                }
                self.gain(1);
                self.mark(combat, round, None, Some(End::Open));
            }
            _ => {}
        }
    }

    fn count_after(&self, combat: &str, round: u32, start: Start) -> i32 {
        let counts = |turn: &&Turn| turn.combat == combat && turn.round > round && turn.start == start;
        self.state.turns.iter().filter(counts).count() as i32
    }

    /// Whether the turns after `round` would bring back its DC and its drowning. After an undo they may not.
    fn can_replay_saves(&self, combat: &str, round: u32) -> bool {
        let count = |start| self.count_after(combat, round, start);
        let house = &self.rules.house;
        self.breath() > 0
            || self.dc() == house.drowning_dc.0 + count(Start::Passed) * house.dc_step.0
                && (count(Start::Failed) > 0 || !self.lungs.air.is_drowning())
    }

    /// With Breath back, the saves since `round` have not happened yet.
    fn put_off_saves(&mut self, combat: &str, round: u32) {
        let mut drowning = self.lungs.air.is_drowning();
        self.lift_drowning();
        for turn in self.state.turns.iter_mut().rev().filter(|turn| turn.combat == combat && turn.round > round) {
            let asked = Threat::Drowning { turn: Some((combat.into(), turn.round)) };
            turn.start = match turn.start {
                Start::Asked if self.state.pending.iter().any(|save| save.threat == asked) => Start::Open,
                Start::Passed => Start::WillPass,
                // An earlier failure has been healed since, and that stands too.
                Start::Failed if std::mem::take(&mut drowning) => Start::WillFail,
                start => start,
            };
        }
    }

    pub(super) fn note_save(&mut self, combat: &str, round: u32, passed: bool) {
        // After a long jump the turn may be forgotten, and must not push out a newer one.
        if self.marks(combat, round).0 != Start::Open {
            self.mark(combat, round, Some(if passed { Start::Passed } else { Start::Failed }), None);
        }
    }

    /// Follows a change to the outcome of the newest drowning save.
    pub(super) fn renote_save(&mut self, start: Start) {
        let saved = |turn: &&mut Turn| matches!(turn.start, Start::Passed | Start::Failed);
        if let Some(turn) = self.state.turns.iter_mut().rev().find(saved) {
            turn.start = start;
        }
    }

    /// After a refill, a rewind has nothing to give back.
    pub(super) fn close_turns(&mut self) {
        self.close_ends(End::Paid, i32::MAX);
    }

    /// Closes the newest `count` ends that are marked `end`.
    pub(super) fn close_ends(&mut self, end: End, count: i32) {
        for turn in self.state.turns.iter_mut().rev().filter(|turn| turn.end == end).take(count.max(0) as usize) {
            turn.end = End::Closed;
        }
    }

    fn marks(&self, combat: &str, round: u32) -> (Start, End) {
        let turn = self.state.turns.iter().find(|turn| turn.round == round && turn.combat == combat);
        turn.map_or((Start::Open, End::Open), |turn| (turn.start, turn.end))
    }

    fn mark(&mut self, combat: &str, round: u32, start: Option<Start>, end: Option<End>) {
        let marks = self.marks(combat, round);
        let marked =
            Turn { combat: combat.into(), round, start: start.unwrap_or(marks.0), end: end.unwrap_or(marks.1) };
        match self.state.turns.iter_mut().find(|turn| turn.round == round && turn.combat == combat) {
            Some(turn) => *turn = marked,
            None => remember(&mut self.state.turns, marked, TURNS as usize),
        }
    }
}
