//! The exact odds of a creature's Constitution saves.

mod formula;
#[cfg(test)]
mod tests;

use formula::Totals;
use serde::Deserialize;
use tsify::Tsify;

/// A saving throw as dnd5e builds it. One whose odds cannot be computed exactly is refused when it is read.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    /// All that is added to the d20, as a roll formula with no references left.
    #[tsify(type = "string")]
    bonus: Totals,
    advantage: bool,
    disadvantage: bool,
    /// The least that the d20 counts as.
    #[tsify(type = "number | null")]
    minimum: Option<u8>,
    /// The most that the d20 counts as.
    #[tsify(type = "number | null")]
    maximum: Option<u8>,
    luck: Luck,
}

/// When a halfling rerolls one natural 1.
#[derive(Deserialize, Tsify, Clone, Copy, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Luck {
    None,
    /// Before advantage or disadvantage picks a die, as in dnd5e 6.
    BeforePicking,
    /// On the die that was picked, as in dnd5e 5.
    AfterPicking,
}

impl Save {
    /// The chance of meeting `dc`.
    pub fn chance(&self, dc: i32) -> f64 {
        let ways = (1..=20).map(|face| {
            let needed = f64::from(dc) - f64::from(self.counted(face));
            f64::from(self.ways_from(face) - self.ways_from(face + 1)) * self.bonus.at_least(needed)
        });
        (ways.sum::<f64>() / 8000.0).min(1.0)
    }

    /// How many of the 8,000 throws of two d20s and a reroll end on `face` or higher.
    fn ways_from(&self, face: u8) -> i32 {
        let high = 21 - i32::from(face);
        // Of the 400 throws of two dice, `plain` pick a high face and `ones` pick a natural 1.
        // Of the 8,000, `mended` are those that only a reroll before the pick makes high.
        let (plain, ones, mended) = match (self.advantage, self.disadvantage) {
            (true, false) => (400 - (20 - high).pow(2), 1, (39 - 2 * high) * high),
            (false, true) => (high * high, 39, 2 * high * high),
            _ => (20 * high, 20, 20 * high),
        };
        let gained = match self.luck {
            Luck::BeforePicking if face > 1 => mended,
            Luck::AfterPicking if face > 1 => ones * high,
            _ => 0,
        };
        20 * plain + gained
    }

    /// Each bound looks at the face that was rolled, and the maximum has the last word.
    fn counted(&self, face: u8) -> u8 {
        self.maximum.filter(|&most| face > most).or(self.minimum.filter(|&least| face < least)).unwrap_or(face)
    }
}

/// The chance of still being conscious after the start of each of `turns` turns.
///
/// The first `safe_turns` need no save. Each later one opens with a save, at a DC that rises by `step` from `first_dc`.
pub fn conscious(save: &Save, safe_turns: u32, first_dc: i32, step: i32, turns: u32) -> Vec<f64> {
    let (mut chance, mut dc) = (1.0, first_dc);
    let after = |turn| {
        if turn >= safe_turns && chance > 0.0 {
            chance *= save.chance(dc);
            dc = dc.saturating_add(step);
        }
        chance
    };
    (0..turns).map(after).collect()
}
