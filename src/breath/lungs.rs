//! The air that a creature has.

use crate::creature::MOST_BREATH;
use crate::number::SLACK;
use crate::water::{Ground, Hand};
use std::num::NonZeroU32;

/// A creature either has Breath, or is in one of the states of having none.
#[derive(Clone, Copy, PartialEq, Default)]
#[cfg_attr(test, derive(Debug))]
pub enum Air {
    /// Out of the water, or exempt.
    #[default]
    Dry,
    /// It has breathed at the surface, and is still there.
    Breathing(NonZeroU32),
    /// Holding its breath.
    Held(NonZeroU32),
    /// Out of Breath, with a save at `dc` to come.
    Out { dc: i32 },
    /// `steady`: it has passed three death saves, and is stable once this ends.
    Drowning { dc: i32, steady: bool },
    /// The clock ran its air out, and the GM has yet to say what happened.
    Spent,
    /// Out of air by the standard rules.
    Choking { rounds: u32 },
    /// At 0 hit points by the 2014 rules, and beyond healing.
    Suffocated { steady: bool },
}

impl Air {
    /// Holding `breath`, or `otherwise` if that is none.
    pub fn holding(breath: i32, otherwise: Self) -> Self {
        NonZeroU32::new(breath.clamp(0, MOST_BREATH) as u32).map_or(otherwise, Self::Held)
    }

    pub fn breath(self) -> i32 {
        match self {
            Self::Breathing(breath) | Self::Held(breath) => breath.get() as i32,
            _ => 0,
        }
    }

    pub fn dc(self) -> Option<i32> {
        match self {
            Self::Out { dc } | Self::Drowning { dc, .. } => Some(dc),
            _ => None,
        }
    }

    pub fn is_drowning(self) -> bool {
        matches!(self, Self::Drowning { .. } | Self::Suffocated { .. })
    }

    pub fn is_steady(self) -> bool {
        matches!(self, Self::Drowning { steady: true, .. } | Self::Suffocated { steady: true })
    }
}

/// All that an undo puts back.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Lungs {
    pub air: Air,
    /// Full Breath at the last refill.
    pub full: i32,
    /// How many seconds full Breath lasts outside combat.
    pub span: u32,
    /// Outside combat, the time at which it had exactly its stored Breath. The clock can then move with no write.
    /// When dry, the time at which it left the water.
    pub since: Option<f64>,
    /// Levels of Exhaustion that go when it breathes.
    pub exhaustion: u32,
    /// Lack of air, not damage, took it to 0 hit points.
    pub felled: bool,
    pub hand: Option<Hand>,
    /// The water that the map has given since `hand` was set.
    pub ground: Ground,
}

impl Lungs {
    pub const DRY: Self = Self {
        air: Air::Dry,
        full: 1,
        span: 1,
        since: None,
        exhaustion: 0,
        felled: false,
        hand: None,
        ground: Ground::Land,
    };

    fn seconds_per_breath(&self) -> f64 {
        f64::from(self.span) / f64::from(self.full)
    }

    /// `None` in combat.
    pub fn seconds_left(&self, now: f64) -> Option<f64> {
        let elapsed =
            if let Air::Held(_) = self.air { (now - self.since?).max(0.0) } else { self.since.map(|_| 0.0)? };
        let left = f64::from(self.air.breath()) * self.seconds_per_breath() - elapsed;
        Some(if left > SLACK { left } else { 0.0 })
    }

    /// Outside combat, the same fraction of its air, rounded up.
    pub fn breath(&self, now: f64) -> i32 {
        self.seconds_left(now)
            .map_or(self.air.breath(), |left| (left / self.seconds_per_breath() - SLACK).ceil() as i32)
    }

    /// Takes off the whole Breaths that the clock has used, keeping the time left the same.
    pub fn catch_up(&mut self, now: f64) {
        if let (Air::Held(_), Some(since)) = (self.air, self.since) {
            let breath = self.breath(now);
            let used = f64::from(self.air.breath() - breath) * self.seconds_per_breath();
            self.since = Some((since + used).min(now));
            self.air = Air::holding(breath, Air::Spent);
        }
    }
}
