//! How far apart two creatures are.

use crate::length::feet_per_unit;
use crate::number::{Finite, SLACK};
use serde::Deserialize;
use tsify::Tsify;

/// A token's space, measured in grid spaces. It is as tall as it is wide.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Space {
    /// Its left edge.
    #[tsify(type = "number")]
    pub x: Finite,
    /// Its top edge.
    #[tsify(type = "number")]
    pub y: Finite,
    /// Its elevation.
    #[tsify(type = "number")]
    pub z: Finite,
    /// Its width on the map.
    #[tsify(type = "number")]
    pub width: Finite,
    /// Its height on the map.
    #[tsify(type = "number")]
    pub height: Finite,
}

/// Two creatures on one scene.
#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spaces {
    /// Their spaces.
    pub pair: (Space, Space),
    /// On a hex grid, the fewest steps from one to the other.
    #[tsify(type = "number | null")]
    pub hex_steps: Option<u32>,
    /// The length of one grid space.
    #[tsify(type = "number")]
    pub distance: Finite,
    /// The unit of that length, as typed.
    pub units: String,
}

impl Space {
    /// The first and the last centre of its squares, on each axis.
    fn centres(self) -> [(f64, f64); 3] {
        let span = |start: f64, size: f64| (start + size.min(1.0) / 2.0, start + size - size.min(1.0) / 2.0);
        let tall = self.width.0.min(self.height.0).max(1.0);
        [span(self.x.0, self.width.0), span(self.y.0, self.height.0), (self.z.0, self.z.0 + tall - 1.0)]
    }

    /// A creature smaller than a square has the whole of its square.
    fn filled(self) -> Self {
        let fill = |start: f64, size: f64| if size < 1.0 { [(start + size / 2.0).floor(), 1.0] } else { [start, size] };
        let ([x, width], [y, height]) = (fill(self.x.0, self.width.0), fill(self.y.0, self.height.0));
        Self { x: Finite(x), y: Finite(y), width: Finite(width), height: Finite(height), ..self }
    }
}

/// The centre of each creature's square that is nearest to the other.
pub fn nearest((one, other): (Space, Space)) -> [[f64; 3]; 2] {
    let nearest = |(low, high): (f64, f64), to: f64| to.max(low).min(high);
    let ends = |one, other: (f64, f64)| (nearest(one, other.0), nearest(other, nearest(one, other.0)));
    let (one, other) = (one.centres(), other.centres());
    let (x, y, z) = (ends(one[0], other[0]), ends(one[1], other[1]), ends(one[2], other[2]));
    [[x.0, y.0, z.0], [x.1, y.1, z.1]]
}

impl Spaces {
    /// The empty grid spaces between them. Diagonals count as one.
    fn gap(&self) -> f64 {
        let [from, to] = nearest((self.pair.0.filled(), self.pair.1.filled()));
        let across = (from[0] - to[0]).abs().max((from[1] - to[1]).abs());
        self.hex_steps.map_or(across, f64::from).max((from[2] - to[2]).abs()) - 1.0
    }

    /// Whether one is within `reach` feet of the other. Adjacent creatures always are.
    pub fn are_within(&self, reach: f64) -> bool {
        let space = self.distance.0 * feet_per_unit(&self.units);
        self.gap() + SLACK < (reach / space).max(1.0)
    }
}

/// How many turns a creature needs to swim up to within reach of air. With no swim speed, each foot costs two.
pub fn turns_to_air(feet: f64, reach: i32, swim: f64, walk: f64) -> Option<u32> {
    let speed = swim.max(walk / 2.0);
    (speed > 0.0).then(|| ((feet - f64::from(reach)) / speed - SLACK).ceil() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn apart(one: [f64; 4], other: [f64; 4]) -> Spaces {
        let space = |[x, y, z, size]: [f64; 4]| {
            let [x, y, z, size] = [x, y, z, size].map(Finite);
            Space { x, y, z, width: size, height: size }
        };
        Spaces { pair: (space(one), space(other)), hex_steps: None, distance: Finite(5.0), units: "ft".into() }
    }

    const ORIGIN: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

    #[test]
    fn spaces_touch_diagonally_and_vertically() {
        assert!(apart(ORIGIN, [1.0, 1.0, -1.0, 1.0]).are_within(0.0));
        assert!(!apart(ORIGIN, [2.0, 0.0, 0.0, 1.0]).are_within(0.0));
        assert!(!apart(ORIGIN, [0.0, 0.0, 2.0, 1.0]).are_within(0.0));
    }

    #[test]
    fn a_large_creature_is_wide_and_tall() {
        assert!(apart([0.0, 0.0, 0.0, 2.0], [2.0, 2.0, 2.0, 1.0]).are_within(0.0));
        assert!(!apart([0.0, 0.0, 0.0, 2.0], [2.0, 2.0, -2.0, 1.0]).are_within(0.0));
    }

    #[test]
    fn tiny_creatures_in_neighbouring_squares_touch() {
        assert!(apart([0.0, 0.0, 0.0, 0.5], [1.5, 0.0, 0.0, 0.5]).are_within(0.0));
        assert!(!apart([0.5, 0.0, 0.0, 0.5], [2.0, 0.0, 0.0, 0.5]).are_within(0.0));
    }

    #[test]
    fn a_distance_runs_between_the_nearest_squares() {
        let ends = |one, other| nearest(apart(one, other).pair);
        assert_eq!(ends([0.0, 0.0, 0.0, 3.0], [9.0, 1.0, 7.0, 1.0]), [[2.5, 1.5, 2.0], [9.5, 1.5, 7.0]]);
        assert_eq!(ends([9.0, 9.0, 0.0, 0.5], [0.0, 0.0, -4.0, 2.0]), [[9.25, 9.25, 0.0], [1.5, 1.5, -3.0]]);
    }

    #[test]
    fn reach_spans_empty_squares() {
        let spaces = apart(ORIGIN, [2.0, 0.0, 0.0, 1.0]);
        assert!(spaces.are_within(10.0) && !spaces.are_within(5.0));
        assert!(Spaces { distance: Finite(1.5), units: "m".into(), ..spaces }.are_within(10.0));
    }

    #[test]
    fn hexes_are_counted_in_steps() {
        let steps = |steps| Spaces { hex_steps: Some(steps), ..apart(ORIGIN, [1.5, 0.0, 0.0, 1.0]) };
        assert!(steps(1).are_within(0.0) && !steps(2).are_within(0.0));
    }

    #[test]
    fn swimming_up_takes_whole_turns() {
        assert_eq!(turns_to_air(20.0, 5, 0.0, 30.0), Some(1));
        assert_eq!(turns_to_air(25.0, 5, 0.0, 30.0), Some(2));
        assert_eq!(turns_to_air(45.0, 5, 40.0, 30.0), Some(1));
        assert_eq!(turns_to_air(45.0, 5, 0.0, 0.0), None);
    }
}
