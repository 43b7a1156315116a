//! What water does to weapons and to fire, by the standard rules.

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

/// Damage to a creature that is immersed, as dnd5e has worked it out.
#[derive(Deserialize, Tsify)]
pub struct Burn {
    /// The parts that go to make up `amount`.
    parts: Vec<BurnPart>,
    amount: f64,
    /// The creature's damage threshold; 0 if it has none, or it is ignored.
    threshold: f64,
}

/// Damage of one type.
#[derive(Deserialize, Tsify)]
struct BurnPart {
    kind: String,
    value: f64,
    /// Whether a resistance has halved it already.
    resisted: bool,
    /// Whether a vulnerability has doubled it.
    doubled: bool,
}

/// Damage after the water's resistance to fire.
#[derive(Serialize, Tsify)]
pub struct Doused {
    /// For each part, its new value; `null` where the water does nothing.
    #[tsify(type = "(number | null)[]")]
    pub values: Vec<Option<f64>>,
    /// The new total.
    pub amount: f64,
    /// Whether the damage threshold now stops all of it.
    pub stopped: bool,
}

impl Burn {
    /// Gives what dnd5e would have, had the creature been resistant.
    pub fn doused(&self) -> Doused {
        let values: Vec<_> = self.parts.iter().map(BurnPart::halved).collect();
        let (before, after) = self.parts.iter().zip(&values).fold((0.0, 0.0), |(before, after), (part, value)| {
            (before + part.value, after + value.unwrap_or(part.value))
        });
        let amount = self.amount - f64::trunc(before) + f64::trunc(after);
        let stopped = amount > 0.0 && amount < self.threshold;
        Doused { values, amount: if stopped { 0.0 } else { amount }, stopped }
    }
}

impl BurnPart {
    /// Resistance comes before vulnerability, and rounds down.
    fn halved(&self) -> Option<f64> {
        let factor = if self.doubled { 2.0 } else { 1.0 };
        let burns = self.kind == "fire" && !self.resisted && self.value != 0.0;
        burns.then(|| (self.value / factor / 2.0).trunc() * factor)
    }
}
