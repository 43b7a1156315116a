//! The stored format, version 1.
//!
//! Foundry merges objects into a flag and replaces lists. So outside a list, every field is always written.

use super::event::Cause;
use super::lungs::{Air, Lungs};
use super::saves::Pending;
use super::turns::Turn;
use super::undo::Revert;
use crate::creature::MOST_BREATH;
use crate::number::{Finite, Whole};
use crate::water::{Ground, Hand};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The version that this release writes.
pub const VERSION: u32 = 1;

/// An amount of Breath.
pub type Breath = Whole<0, MOST_BREATH>;

/// The state of one creature, as it is kept in a token's flag.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct State {
    pub(super) version: u32,
    /// Stays the same when the token is replaced or teleported.
    pub(super) id: String,
    #[tsify(type = "number")]
    pub(super) breath: Breath,
    pub(super) standing: Standing,
    pub(super) dead: bool,
    /// The world's clock at the last write.
    #[tsify(type = "number")]
    pub(super) time: Finite,
    /// The encounter, and the beat in it, of the last write.
    #[tsify(type = "[string, number] | null")]
    pub(super) beat: Option<(String, u32)>,
    /// The turn in which its next casting is free.
    #[tsify(type = "string | null")]
    pub(super) waiver: Option<String>,
    pub(super) turns: Vec<Turn>,
    pub(super) pending: Vec<Pending>,
    pub(super) receipts: Vec<Receipt>,
    pub(super) history: Vec<Step>,
    /// The ids of the latest events.
    pub(super) seen: Vec<String>,
    /// How many ids have ever been in `seen`.
    pub(super) count: u32,
}

/// Which kind of air a creature has.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum AirKind {
    Dry,
    Breathing,
    Held,
    Out,
    Drowning,
    Spent,
    Choking,
    Suffocated,
}

/// [`Lungs`] without their Breath, in one fixed shape.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Standing {
    pub air: AirKind,
    /// The DC when out or drowning; the rounds gone by when choking.
    #[tsify(type = "number")]
    tally: Breath,
    steady: bool,
    #[tsify(type = "number")]
    full: Whole<1, MOST_BREATH>,
    span: u32,
    #[tsify(type = "number | null")]
    pub since: Option<Finite>,
    levels: u32,
    pub felled: bool,
    #[tsify(type = "Hand | null")]
    hand: Option<Hand>,
    ground: Ground,
}

/// One change that can be undone, with what came before it.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Step {
    pub id: String,
    pub cause: Cause,
    #[tsify(type = "number")]
    pub breath: Breath,
    pub standing: Standing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Revert>,
    /// The hit points that healing left it with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub healed: Option<u32>,
    /// The other side of a share: the id of its state, and the Breath that it gained.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<(String, i32)>,
}

/// A casting or a save that can still be taken back.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Receipt {
    pub id: String,
    pub of: Charge,
    /// The Breath that it took.
    #[tsify(type = "number")]
    pub lost: Breath,
}

/// What a receipt is for.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Charge {
    /// A casting, in the named turn.
    Casting(String),
    /// A save against losing this much Breath, and whether it was passed.
    Loss(#[tsify(type = "number")] Breath, bool),
    /// A drowning save, and whether it was passed.
    Drowning(bool),
}

/// What a token's flag turned out to hold.
pub enum Stored {
    /// Nothing.
    Missing,
    /// A state.
    Whole(Box<State>),
    /// Something else, with whatever could still be read from it.
    Damaged {
        /// The Breath.
        breath: Option<Breath>,
        /// The water set by hand.
        hand: Option<Hand>,
    },
    /// The state of a later release, which must be left alone.
    Newer,
}

impl State {
    pub(super) fn new(id: String, lungs: &Lungs) -> Self {
        Self {
            version: VERSION,
            id,
            breath: Whole(lungs.air.breath()),
            standing: Standing::of(lungs),
            dead: false,
            time: Finite(0.0),
            beat: None,
            waiver: None,
            turns: Vec::new(),
            pending: Vec::new(),
            receipts: Vec::new(),
            history: Vec::new(),
            seen: Vec::new(),
            count: 0,
        }
    }
}

impl Standing {
    pub fn of(lungs: &Lungs) -> Self {
        let (air, tally) = match lungs.air {
            Air::Dry => (AirKind::Dry, 0),
            Air::Breathing(_) => (AirKind::Breathing, 0),
            Air::Held(_) => (AirKind::Held, 0),
            Air::Out { dc } => (AirKind::Out, dc),
            Air::Drowning { dc, .. } => (AirKind::Drowning, dc),
            Air::Spent => (AirKind::Spent, 0),
            Air::Choking { rounds } => (AirKind::Choking, rounds as i32),
            Air::Suffocated { .. } => (AirKind::Suffocated, 0),
        };
        let &Lungs { full, span, since, exhaustion, felled, hand, ground, .. } = lungs;
        Self {
            air,
            tally: Whole(tally.clamp(0, MOST_BREATH)),
            steady: lungs.air.is_steady(),
            full: Whole(full),
            span,
            since: since.map(Finite),
            levels: exhaustion,
            felled,
            hand,
            ground,
        }
    }

    /// `None` if the Breath does not fit the kind of air.
    pub fn lungs(&self, breath: Breath) -> Option<Lungs> {
        let &Self { tally: Whole(tally), steady, span, felled, hand, ground, .. } = self;
        let air = match (self.air, std::num::NonZeroU32::new(breath.0 as u32)) {
            (AirKind::Breathing, Some(breath)) => Air::Breathing(breath),
            (AirKind::Held, Some(breath)) => Air::Held(breath),
            (AirKind::Dry, None) => Air::Dry,
            (AirKind::Out, None) => Air::Out { dc: tally },
            (AirKind::Drowning, None) => Air::Drowning { dc: tally, steady },
            (AirKind::Spent, None) => Air::Spent,
            (AirKind::Choking, None) => Air::Choking { rounds: tally as u32 },
            (AirKind::Suffocated, None) => Air::Suffocated { steady },
            _ => return None,
        };
        let since = self.since.map(|since| since.0);
        (span > 0).then_some(Lungs {
            air,
            full: self.full.0,
            span,
            since,
            exhaustion: self.levels,
            felled,
            hand,
            ground,
        })
    }

    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }
}

/// Adds to a list that keeps only its newest entries, so that the flag stays small.
pub fn remember<T>(list: &mut Vec<T>, entry: T, most: usize) {
    list.push(entry);
    list.drain(..list.len().saturating_sub(most));
}

/// Sixteen hexadecimal digits that every client derives alike. They serve as a Foundry document id.
pub fn derive_id(parts: &[&str], number: u32) -> String {
    let bytes = parts.iter().flat_map(|part| part.bytes().chain([0])).chain(number.to_le_bytes());
    // FNV-1a: the ids are stored, so the hash must be the same in every release.
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
