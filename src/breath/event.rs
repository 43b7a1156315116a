//! What goes into the state machine, and what comes out.

use super::gauge::Status;
use super::record::State;
use super::saves::Due;
use crate::creature::{Body, MOST_BREATH, Moment};
use crate::number::{Finite, Whole};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// An event, and what makes it happen once.
#[derive(Clone, Deserialize, Tsify)]
pub struct Happening {
    /// A second event with this id changes nothing.
    pub id: String,
    /// What happened.
    pub event: Event,
    /// Store the id even if nothing changes, because a document holds the event and may offer it again.
    #[serde(default)]
    pub noted: bool,
}

/// Something that happens to a creature.
#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Event {
    /// Its facts may have changed: it moved, was healed, joined a fight, or the clock moved.
    Look,
    /// It is put underwater by hand.
    Submerge { near_surface: bool, by_gm: bool },
    /// The map decides again.
    Surface,
    /// The tracker moved. Without `from`, it moved from wherever the creature last saw it.
    Turns {
        combat: String,
        #[tsify(type = "Moment | null")]
        from: Option<Moment>,
        to: Moment,
    },
    /// It was healed from 0 hit points, with these death saves passed and failed.
    Healed { successes: u32, failures: u32 },
    /// It took damage.
    Hit { damage: u32 },
    /// It casts a verbal spell in the named turn. Once `done`, the casting can no longer be refused.
    Cast { turn: String, done: bool },
    /// It casts a spell with no verbal component, which only uses up a waiver.
    CastSilently,
    /// It used Subtle Spell.
    Subtle { turn: String },
    /// Its next casting in this turn is allowed, and free.
    Waive { turn: String },
    /// The casting with this id is taken back.
    Refund { casting: String },
    /// A save that was due has been rolled.
    Rolled {
        save: String,
        #[tsify(type = "number")]
        total: Finite,
    },
    /// A save's outcome was changed afterwards.
    Amend { save: String, passed: bool },
    /// It passed a third death save.
    Steady,
    /// The GM adds or takes Breath.
    Adjust {
        #[tsify(type = "number")]
        delta: Whole<{ -MOST_BREATH }, MOST_BREATH>,
    },
    /// It loses Breath outright or, with a DC, on a failed save.
    Hazard {
        #[tsify(type = "number")]
        amount: Whole<1, MOST_BREATH>,
        #[tsify(type = "number | null")]
        dc: Option<Whole<1, 100>>,
        ability: String,
    },
    /// It gives Breath to the creature whose state has the id `partner`.
    Give {
        #[tsify(type = "number")]
        amount: Whole<1, MOST_BREATH>,
        partner: String,
        adjacent: bool,
        #[serde(default)]
        incapacitated: bool,
    },
    /// It is given Breath.
    Receive {
        #[tsify(type = "number")]
        amount: Whole<1, MOST_BREATH>,
        partner: String,
    },
    /// The other side of the share `step` was undone. It had gained `gained`.
    Unshare { step: String, gained: i32 },
    /// It is squeezed. With no totals, it is incapacitated and loses.
    Crushed {
        #[tsify(type = "[attack: number, defence: number] | null")]
        totals: Option<(Finite, Finite)>,
    },
    /// The GM lets time pass outside combat. The creature's clock reads the time before. It is `offstage` if it is an
    /// NPC on a scene that nobody is playing.
    Wait {
        #[tsify(type = "number")]
        seconds: Wait,
        #[serde(default)]
        offstage: bool,
    },
    /// The clock ran its air out, and the GM says whether it came up for air meanwhile.
    Resolve { came_up: bool },
    /// Its last change is reversed, provided that it is `step`, if one is named.
    Undo {
        #[tsify(type = "string | null")]
        step: Option<String>,
    },
}

/// A time that the GM lets pass, in seconds: at most a day.
pub type Wait = Whole<1, 86_400>;

/// Why a creature's air changed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "docs/api.md lists them")]
pub enum Cause {
    Submerge,
    Surface,
    Breathe,
    Exempt,
    Turn,
    Rewind,
    Spell,
    Refund,
    Damage,
    Save,
    Drown,
    Heal,
    Share,
    Crush,
    Hazard,
    Adjust,
    Time,
    Amend,
    Undo,
    Combat,
    Death,
    Repair,
}

/// Why an event changed nothing. Each has a sentence in the language file.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the language file has their sentences")]
pub enum Refusal {
    Newer,
    NotTracked,
    TooDeep,
    TooLittleToCast,
    TooLittleToGive,
    OverShareLimit,
    NoRoom,
    Unconscious,
    Incapacitated,
    NotAdjacent,
    NotGrappled,
    OutOfReach,
    Answered,
    TooLate,
    NothingToUndo,
    NotNewest,
    MoveBackFirst,
    Recovered,
}

/// Something that the table should be told.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// Its flag was damaged, and has been rebuilt.
    Repaired,
    /// It is dying, and this turn has a death save.
    DeathSave,
    /// The clock ran its air out: the GM must choose.
    Spent,
    /// It has run out of air outside combat.
    Choking,
    /// It gained Exhaustion.
    Exhausted,
    /// It dropped to 0 hit points outside combat.
    Suffocated,
}

/// The result of one event.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    /// The state to store, or `None` if the stored one stands.
    #[tsify(type = "State | null")]
    pub state: Option<State>,
    /// The sheet as it should now be.
    pub body: Body,
    /// The status before.
    #[tsify(type = "Status | null")]
    pub before: Option<Status>,
    /// The status after.
    #[tsify(type = "Status | null")]
    pub after: Option<Status>,
    /// Why it changed.
    #[tsify(type = "Cause | null")]
    pub cause: Option<Cause>,
    /// Why the event was refused. If so, nothing is to be stored.
    #[tsify(type = "Refusal | null")]
    pub refusal: Option<Refusal>,
    /// The event had been applied before.
    pub repeat: bool,
    /// The save to roll next.
    #[tsify(type = "Due | null")]
    pub due: Option<Due>,
    /// Whether a save or contest that the event decided went the creature's way.
    #[tsify(type = "boolean | null")]
    pub passed: Option<bool>,
    /// What to tell the table.
    pub notices: Vec<Notice>,
    /// The step that an undo, a rewind or a changed save took back.
    #[tsify(type = "string | null")]
    pub reverted: Option<String>,
    /// If that was a share: the id of the other side's state, and the Breath that it gained.
    #[tsify(type = "[string, number] | null")]
    pub partner: Option<(String, i32)>,
}
