//! How much of a change of hit points is damage.

use serde::Deserialize;
use tsify::Tsify;

/// A creature's hit points at one time.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct HitPoints {
    value: f64,
    temp: f64,
    /// With any temporary change to it.
    max: f64,
}

/// One update of a creature's hit points.
#[derive(Deserialize, Tsify)]
pub struct HitPointChange {
    before: HitPoints,
    after: HitPoints,
    /// The amount that was applied, after resistance. `null` for an edit by hand.
    #[tsify(type = "number | null")]
    applied: Option<f64>,
    /// It comes with a rest or a change of level.
    upkeep: bool,
    /// It puts back an earlier sheet, as the end of Wild Shape does.
    restoring: bool,
}

impl HitPointChange {
    /// The damage taken, which includes what temporary hit points absorb and what exceeds the hit points left.
    pub fn damage(&self) -> u32 {
        let Self { before, after, .. } = self;
        let (lost, absorbed) = (before.value - after.value, (before.temp - after.temp).max(0.0));
        let damage = match self.applied {
            _ if self.upkeep || lost < 0.0 => 0.0,
            // Some modules report the sign the other way round, and then the hit points have the last word.
            Some(amount) if amount > 0.0 => amount,
            _ if after.max < before.max && after.value >= after.max => 0.0,
            None if lost == 0.0 || self.restoring => 0.0,
            _ => lost + absorbed,
        };
        damage as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From 20 of 30 hit points, with 5 temporary ones.
    fn change([value, temp, max]: [f64; 3], applied: Option<f64>) -> HitPointChange {
        let (before, after) = (HitPoints { value: 20.0, temp: 5.0, max: 30.0 }, HitPoints { value, temp, max });
        HitPointChange { before, after, applied, upkeep: false, restoring: false }
    }

    #[test]
    fn all_that_is_applied_counts() {
        assert_eq!(change([0.0, 0.0, 30.0], Some(81.0)).damage(), 81);
        assert_eq!(change([20.0, 2.0, 30.0], Some(3.0)).damage(), 3);
    }

    #[test]
    fn the_hit_points_overrule_a_wrong_sign() {
        assert_eq!(change([20.0, 2.0, 30.0], Some(-3.0)).damage(), 3);
        assert_eq!(change([24.0, 5.0, 30.0], Some(4.0)).damage(), 0);
    }

    #[test]
    fn an_edit_counts_unless_it_takes_only_temporary_hit_points() {
        assert_eq!(change([12.0, 0.0, 30.0], None).damage(), 13);
        assert_eq!(change([12.0, 9.0, 30.0], None).damage(), 8);
        assert_eq!(change([20.0, 0.0, 30.0], None).damage(), 0);
    }

    #[test]
    fn a_lowered_maximum_is_no_damage() {
        assert_eq!(change([15.0, 5.0, 15.0], None).damage(), 0);
        assert_eq!(change([10.0, 5.0, 25.0], None).damage(), 10);
    }

    #[test]
    fn neither_is_a_rest_or_a_sheet_that_is_put_back() {
        assert_eq!(HitPointChange { upkeep: true, ..change([12.0, 5.0, 30.0], None) }.damage(), 0);
        assert_eq!(HitPointChange { restoring: true, ..change([12.0, 5.0, 30.0], None) }.damage(), 0);
    }
}
