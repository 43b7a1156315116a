//! Resistance to fire underwater, by the standard rules.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What resistance leaves.
const RESISTED: f64 = 0.5;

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
    /// What those parts were multiplied by, before rounding.
    pub multiplier: f64,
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
        Doused { values, multiplier: RESISTED, amount: if stopped { 0.0 } else { amount }, stopped }
    }
}

impl BurnPart {
    /// Resistance comes before vulnerability, and rounds down.
    fn halved(&self) -> Option<f64> {
        let factor = if self.doubled { 2.0 } else { 1.0 };
        let burns = self.kind == "fire" && !self.resisted && self.value != 0.0;
        burns.then(|| (self.value / factor * RESISTED).trunc() * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(kind: &str, value: f64) -> BurnPart {
        BurnPart { kind: kind.into(), value, resisted: false, doubled: false }
    }

    fn douse(parts: Vec<BurnPart>, threshold: f64) -> Doused {
        Burn { amount: parts.iter().map(|part| part.value).sum::<f64>().trunc(), parts, threshold }.doused()
    }

    #[test]
    fn each_part_of_fire_is_halved_and_rounded_down() {
        let doused = douse(vec![part("fire", 7.0), part("cold", 5.0), part("fire", 3.0)], 0.0);
        assert_eq!((doused.values, doused.amount), (vec![Some(3.0), None, Some(1.0)], 9.0));
    }

    #[test]
    fn resistance_counts_once() {
        let doused = douse(vec![BurnPart { resisted: true, ..part("fire", 6.0) }], 0.0);
        assert_eq!((doused.values, doused.amount), (vec![None], 6.0));
    }

    #[test]
    fn resistance_comes_before_vulnerability() {
        assert_eq!(douse(vec![BurnPart { doubled: true, ..part("fire", 14.0) }], 0.0).amount, 6.0);
    }

    #[test]
    fn the_damage_threshold_sees_what_is_left() {
        let through = |value| douse(vec![part("fire", value)], 10.0);
        assert_eq!((through(19.0).amount, through(19.0).stopped), (0.0, true));
        assert_eq!((through(20.0).amount, through(20.0).stopped), (10.0, false));
    }
}
