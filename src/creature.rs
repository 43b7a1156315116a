//! What the rules need to know about a creature.

use crate::number::Finite;
use crate::rules::{ROUND, Rules};
use crate::water::Place;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most Breath that a creature can hold: more than two months' worth.
pub const MOST_BREATH: i32 = 1_000_000;

/// How many death saves, passed or failed, end dying.
pub const DEATH_SAVES: u32 = 3;

/// What drowning changes on a sheet.
#[derive(Clone, Copy, PartialEq, Default, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Body {
    /// Hit points.
    pub hp: u32,
    /// Death saves passed.
    pub successes: u32,
    /// Death saves failed.
    pub failures: u32,
    /// Levels of Exhaustion.
    pub exhaustion: u32,
    /// It has the `stable` status.
    pub stable: bool,
    /// These rules have made it unconscious.
    pub unconscious: bool,
    /// These rules have knocked it prone.
    pub prone: bool,
    /// It is concentrating.
    pub concentrating: bool,
}

/// What says whether a creature can act.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Vigour {
    /// Its hit points.
    pub hp: u32,
    /// It has that status, which dnd5e 5 does not give at 0 hit points.
    pub incapacitated: bool,
}

impl Vigour {
    /// Whether it can take no action.
    pub fn is_helpless(self) -> bool {
        self.incapacitated || self.hp == 0
    }
}

/// Where a creature's turn lies in the tracker's round.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Still to come.
    Waiting,
    /// Now.
    Acting,
    /// Over.
    Done,
}

/// A point in a fight, as one creature sees it. Round 0 is before the fight.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Moment {
    /// The tracker's round.
    pub round: u32,
    /// The creature's turn in it.
    pub phase: Phase,
}

impl Moment {
    /// How many starts and ends of the creature's turns have passed. Odd during its turn.
    pub fn beat(self) -> u32 {
        self.round.checked_sub(1).map_or(0, |rounds| rounds.saturating_mul(2).saturating_add(self.phase as u32))
    }
}

/// A creature's place in a started encounter.
#[derive(Clone, Deserialize, Tsify)]
pub struct Fight {
    /// The encounter's id.
    pub combat: String,
    /// Where it has got to.
    pub moment: Moment,
}

/// The facts about a creature at one time.
#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Creature {
    /// Tells it from every other creature.
    pub key: String,
    /// Its Constitution modifier.
    pub con: i32,
    /// It need not hold its breath.
    pub exempt: bool,
    /// The time that a trait such as Hold Breath names.
    #[tsify(type = "number | null")]
    pub hold_minutes: Option<Finite>,
    /// Added to full Breath.
    #[tsify(type = "number")]
    pub bonus: Finite,
    /// It is an NPC that is not important, which dies at 0 hit points.
    pub ordinary: bool,
    /// It is marked dead or defeated.
    pub defeated: bool,
    /// Something other than these rules has made it unconscious.
    pub asleep: bool,
    /// It is immune to Exhaustion.
    pub tireless: bool,
    /// This token was left behind: its actor is in play on land, as another.
    #[serde(default)]
    pub elsewhere: bool,
    /// Its sheet.
    pub body: Body,
    /// Where it is.
    pub place: Place,
    /// Its encounter.
    #[tsify(type = "Fight | null")]
    pub fight: Option<Fight>,
    /// The world's clock, in seconds.
    #[tsify(type = "number")]
    pub now: Finite,
}

impl Creature {
    /// Full Breath by Constitution alone.
    pub fn usual_breath(&self, rules: &Rules) -> i32 {
        self.with_bonus(f64::from(rules.house.base_breath.0) + f64::from(self.con.max(0)))
    }

    /// Full Breath.
    pub fn full_breath(&self, rules: &Rules) -> i32 {
        match self.hold_minutes.filter(|_| rules.hold_breath_traits) {
            Some(minutes) => self.with_bonus(minutes.0 * 60.0 / ROUND),
            None => self.usual_breath(rules),
        }
    }

    fn with_bonus(&self, breath: f64) -> i32 {
        ((breath + self.bonus.0).round() as i32).clamp(1, MOST_BREATH)
    }

    /// The seconds for which it holds its breath outside combat.
    pub fn full_seconds(&self) -> u32 {
        let minutes = (1.0 + f64::from(self.con)).max(self.hold_minutes.unwrap_or_default().0).max(0.5);
        (minutes * 60.0).round() as u32
    }

    /// Whether it can swim and act.
    pub fn is_conscious(&self) -> bool {
        self.body.hp > 0 && !self.body.unconscious && !self.asleep
    }

    /// Whether it is its turn.
    pub fn is_acting(&self) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.moment.phase == Phase::Acting)
    }
}
