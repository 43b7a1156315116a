//! What water does to weapon attacks, by the standard rules.

#[cfg(test)]
mod tests;

use crate::{length::feet_per_unit, names::mention};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The melee weapons that the 2014 rules spare.
const THRUSTING: &[&str] = &["dagger", "javelin", "shortsword", "short-sword", "spear", "trident"];
/// The ranged and thrown weapons that the 2014 rules spare.
const STREAMLINED: &[&str] =
    &["crossbow", "handcrossbow", "lightcrossbow", "heavycrossbow", "net", "javelin", "spear", "trident", "dart"];

/// An attack by a creature that is immersed.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Attack {
    /// Whether the world plays by the 2014 rules.
    legacy: bool,
    melee_penalty: bool,
    ranged_penalty: bool,
    long_range_miss: bool,
    /// dnd5e's action type in the chosen attack mode, such as `rwak`.
    action_type: String,
    unarmed: bool,
    /// The kind of weapon. Monsters' weapons often leave it blank, and are known by `names`.
    base_item: String,
    names: Vec<String>,
    damage_types: Vec<String>,
    /// The attacker's swim speed, before conditions take it away.
    swim_speed: f64,
    /// The normal range; 0 if the weapon states none.
    range: f64,
    range_units: String,
    /// To each target.
    distances: Vec<f64>,
    distance_units: String,
}

/// What the water does to an attack.
#[derive(Serialize, Tsify)]
pub struct Hindrance {
    /// Why it has disadvantage, if it has.
    #[tsify(type = "\"melee\" | \"ranged\" | null")]
    pub penalty: Option<&'static str>,
    /// For each target, whether it is missed whatever the roll.
    pub misses: Vec<bool>,
}

impl Attack {
    /// What the water does to it.
    pub fn hindrance(&self) -> Hindrance {
        let ranged = self.action_type == "rwak";
        let penalty = match &*self.action_type {
            "mwak" if self.melee_penalty && self.swim_speed <= 0.0 && !self.suits_melee() => Some("melee"),
            "rwak" if self.ranged_penalty && !(self.legacy && self.is_one_of(STREAMLINED)) => Some("ranged"),
            _ => None,
        };
        let range = self.range * feet_per_unit(&self.range_units);
        // The margin absorbs the rounding of metres to feet.
        let beyond = |distance: &f64| range > 0.0 && distance * feet_per_unit(&self.distance_units) > range + 1e-6;
        Hindrance {
            penalty,
            misses: self.distances.iter().map(|it| ranged && self.long_range_miss && beyond(it)).collect(),
        }
    }

    /// The 2024 rule speaks of attacks with a weapon, which an unarmed strike is not.
    fn suits_melee(&self) -> bool {
        if self.legacy {
            self.is_one_of(THRUSTING)
        } else {
            self.unarmed || self.damage_types.iter().any(|kind| kind == "piercing")
        }
    }

    fn is_one_of(&self, weapons: &[&str]) -> bool {
        if self.base_item.is_empty() { mention(&self.names, weapons) } else { weapons.contains(&&*self.base_item) }
    }
}

/// A roll whose dialog changed the attack mode, so that its default button was the wrong one.
#[derive(Deserialize, Tsify)]
pub struct Repick {
    /// The button that was pressed: 1 for advantage, -1 for disadvantage.
    picked: i8,
    /// Whether it has advantage, the water aside.
    advantage: bool,
    /// Whether it has disadvantage, the water aside.
    disadvantage: bool,
    /// Whether the change brought the water's penalty, or else took it away.
    penalty: bool,
}

impl Repick {
    /// The mode to roll with. A button other than the default tells of a reason that only the player knows.
    pub fn mended(&self) -> i8 {
        let mode = |penalty| i8::from(self.advantage) - i8::from(self.disadvantage || penalty);
        match self.penalty {
            penalty if self.picked == mode(!penalty) => mode(penalty),
            true => self.picked.min(0),
            false => self.picked,
        }
    }
}
