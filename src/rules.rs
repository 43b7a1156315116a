//! The numbers and options that a world plays with.

use crate::number::Whole;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Seconds in a round, which is one Breath.
pub const ROUND: f64 = 6.0;

/// Banknote's numbers. A GM may change any of them.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct HouseRules {
    /// Full Breath before the Constitution modifier, and the least that it can be.
    #[tsify(type = "number")]
    pub base_breath: Whole<1, 100>,
    /// What a verbal spell costs.
    #[tsify(type = "number")]
    pub spell_cost: Whole<0, 100>,
    /// The lowest DC of a damage save.
    #[tsify(type = "number")]
    pub damage_dc: Whole<1, 30>,
    /// The DC of the first drowning save.
    #[tsify(type = "number")]
    pub drowning_dc: Whole<1, 30>,
    /// How much harder each passed drowning save makes the next.
    #[tsify(type = "number")]
    pub dc_step: Whole<0, 10>,
    /// How far down, in feet, a swimmer can still breathe.
    #[tsify(type = "number")]
    pub reach: Whole<0, 100>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            base_breath: Whole(3),
            spell_cost: Whole(2),
            damage_dc: Whole(10),
            drowning_dc: Whole(12),
            dc_step: Whole(2),
            reach: Whole(5),
        }
    }
}

/// Everything that a world has chosen.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The numbers.
    pub house: HouseRules,
    /// The world is on the 2024 rules.
    pub modern: bool,
    /// A trait that names a time sets full Breath.
    pub hold_breath_traits: bool,
    /// Sharing may take the receiver above its full Breath.
    pub overfill: bool,
}

impl Rules {
    /// The DC of the save for taking damage, which is that of a concentration save.
    pub fn damage_dc(&self, damage: u32) -> i32 {
        let half = (damage / 2) as i32;
        half.min(if self.modern { 30 } else { i32::MAX }).max(self.house.damage_dc.0)
    }
}
