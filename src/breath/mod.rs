//! The state machine: a stored state, a creature and an event give the next state and what must be done about it.

mod air;
mod event;
mod exploration;
mod gauge;
mod lungs;
mod record;
mod saves;
mod sharing;
mod spells;
mod surroundings;
#[cfg(test)]
mod tests;
mod turns;
mod undo;

pub use event::{Cause, Event, Happening, Notice, Outcome, Refusal, Wait};
pub use gauge::{Gauge, Status, forecast, gauge};
pub use record::{Breath, State, Stored, VERSION, derive_id};

use crate::creature::Creature;
use crate::number::Whole;
use crate::rules::Rules;
use lungs::{Air, Lungs};
use record::{Standing, remember};

/// How many event ids are kept.
const SEEN: usize = 16;

/// A creature in the middle of an event.
struct Diver<'a> {
    rules: &'a Rules,
    creature: Creature,
    /// Its `breath` and `standing` are stale until the event ends: `lungs` has them.
    state: State,
    lungs: Lungs,
    /// The id that this event's steps and receipts carry.
    id: String,
    cause: Option<Cause>,
    passed: Option<bool>,
    notices: Vec<Notice>,
    reverted: Option<String>,
    partner: Option<(String, i32)>,
}

type Played = Result<(), Refusal>;

/// Applies an event.
pub fn play(stored: Stored, creature: Creature, happening: &Happening, rules: &Rules) -> Outcome {
    let Happening { id, event, noted } = happening;
    let (newer, body) = (matches!(stored, Stored::Newer), creature.body);
    let mut diver = Diver::open(stored, creature, id, rules);
    let (opened, before) = (diver.state.clone(), diver.status());
    let repeat = opened.seen.contains(id);
    // The others are harmless to repeat: they say where things stand, or name a turn or a save.
    let needs_id = !matches!(event, Event::Look | Event::Healed { .. } | Event::Turns { .. } | Event::Rolled { .. });
    let event = if repeat && needs_id { &Event::Look } else { event };

    let played = if newer { Err(Refusal::Newer) } else { diver.apply(event) };
    diver.state.breath = Whole(diver.lungs.air.breath());
    diver.state.standing = Standing::of(&diver.lungs);
    let (after, due) = (diver.status(), diver.due());

    let Diver { mut state, creature, cause, passed, notices, reverted, partner, .. } = diver;
    let changed = state != opened || notices.contains(&Notice::Repaired) || (*noted && !repeat);
    if changed && !repeat && needs_id {
        remember(&mut state.seen, id.clone(), SEEN);
        state.count = state.count.wrapping_add(1);
    }
    state.time = creature.now;
    state.beat = creature.fight.map(|fight| (fight.combat, fight.moment.beat()));

    let refusal = played.err();
    let (state, body) = if refusal.is_some() { (None, body) } else { (changed.then_some(state), creature.body) };
    Outcome { state, body, before, after, cause, refusal, repeat, due, passed, notices, reverted, partner }
}

/// The state for a pasted token: in the same water, but with its own air and no past.
pub fn copy(original: &State, id: String) -> State {
    State::new(id, &Lungs { hand: original.standing.hand(), ..Lungs::DRY })
}

impl<'a> Diver<'a> {
    fn open(stored: Stored, creature: Creature, id: &str, rules: &'a Rules) -> Self {
        let (whole, salvage) = match stored {
            Stored::Whole(state) => match state.standing.lungs(state.breath) {
                Some(lungs) => (Some((*state, lungs)), None),
                None => (None, Some((Some(state.breath), state.standing.hand()))),
            },
            Stored::Damaged { breath, hand } => (None, Some((breath, hand))),
            Stored::Missing | Stored::Newer => (None, None),
        };
        let (state, lungs) =
            whole.unwrap_or_else(|| (State::new(derive_id(&[&creature.key, id], 0), &Lungs::DRY), Lungs::DRY));
        let mut diver = Self {
            rules,
            creature,
            state,
            lungs,
            id: id.into(),
            cause: None,
            passed: None,
            notices: Vec::new(),
            reverted: None,
            partner: None,
        };
        if let Some((breath, hand)) = salvage {
            diver.lungs.hand = hand;
            diver.repair(breath);
        }
        diver
    }

    /// Rebuilds a damaged state, in the creature's favour wherever something could not be read.
    fn repair(&mut self, breath: Option<Breath>) {
        self.lungs.felled = self.creature.body.unconscious;
        if self.must_hold_breath() {
            self.go_under();
            self.lose(breath.map_or(0, |breath| (self.lungs.full - breath.0).max(0)));
        }
        self.cause = Some(Cause::Repair);
        self.notices.push(Notice::Repaired);
    }

    fn apply(&mut self, event: &Event) -> Played {
        match event {
            Event::Look => self.step(&|_| Ok(Cause::Breathe)),
            Event::Submerge { near_surface, by_gm } => self.step(&|it| it.submerge(*near_surface, *by_gm)),
            Event::Surface => self.step(&|it| Ok(it.surface())),
            Event::Healed { successes, failures } => {
                self.follow_life(Some((*successes, *failures)));
                self.apply(&Event::Look)
            }
            // It was not holding its breath when the blow came, even if the blow has knocked it out.
            Event::Hit { .. } if matches!(self.lungs.air, Air::Breathing(_)) && self.is_near_air() => {
                self.apply(&Event::Look)
            }
            Event::Hit { damage } => self.step(&|it| Ok(it.take_hit(*damage))),
            Event::Cast { turn, done } => self.step(&|it| it.cast(turn, *done)),
            Event::CastSilently => self.step(&|it| Ok(it.cast_silently())),
            Event::Subtle { turn } => self.step(&|it| Ok(it.cast_subtly(turn))),
            Event::Waive { turn } => self.step(&|it| it.waive(turn)),
            Event::Refund { casting } => self.step(&|it| it.refund(casting)),
            Event::Rolled { save, total } => self.step(&|it| it.resolve_save(save, total.0)),
            Event::Amend { save, passed } => self.step(&|it| it.amend(save, *passed)),
            Event::Steady => self.step(&|it| Ok(it.steady())),
            Event::Adjust { delta } => self.step(&|it| it.adjust(delta.0)),
            Event::Hazard { amount, dc, ability } => {
                self.step(&|it| it.face_hazard(amount.0, dc.map(|dc| dc.0), ability))
            }
            Event::Give { amount, partner, adjacent, incapacitated } => {
                self.step(&|it| it.give(amount.0, partner, *adjacent, *incapacitated))
            }
            Event::Receive { amount, partner } => self.step(&|it| it.receive(amount.0, partner)),
            Event::Crushed { totals } => {
                self.step(&|it| it.be_crushed(totals.map(|(attack, defence)| (attack.0, defence.0))))
            }
            Event::Wait { seconds, offstage } => self.step(&|it| Ok(it.wait(seconds.0.into(), *offstage))),
            Event::Resolve { came_up } => self.step(&|it| it.resolve_spent(*came_up)),
            // These follow the facts themselves, at the right point.
            Event::Turns { combat, from, to } => {
                self.move_tracker(combat, *from, *to);
                Ok(())
            }
            Event::Undo { step } => self.undo(step.as_deref()),
            Event::Unshare { step, gained } => {
                self.unshare(step, *gained);
                Ok(())
            }
        }
    }

    /// Follows the facts, and then does something as one step of history.
    fn step(&mut self, act: &dyn Fn(&mut Self) -> Result<Cause, Refusal>) -> Played {
        self.settle();
        let start = self.checkpoint();
        let cause = act(self)?;
        self.settle_within(start, cause);
        Ok(())
    }

    fn now(&self) -> f64 {
        self.creature.now.0
    }

    fn breath(&self) -> i32 {
        self.lungs.breath(self.now())
    }

    fn is_tracked(&self) -> bool {
        self.lungs.air != Air::Dry && !self.state.dead
    }

    fn tracked(&self) -> Played {
        if self.is_tracked() { Ok(()) } else { Err(Refusal::NotTracked) }
    }

    fn is_holding(&self) -> bool {
        self.is_tracked() && !matches!(self.lungs.air, Air::Breathing(_))
    }

    /// Only then do spells and damage cost air.
    fn is_holding_in_combat(&self) -> bool {
        self.is_holding() && self.creature.fight.is_some()
    }
}
