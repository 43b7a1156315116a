//! How deep a creature is.

use crate::length::feet_per_unit;
use crate::number::{Finite, SLACK};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In feet: the height of one size, the surface of a flat map's water, and the depth at which a creature is immersed.
const SQUARE: f64 = 5.0;

/// One body of water. Elevations are in the scene's unit.
#[derive(Clone, Deserialize, Tsify)]
pub struct Pool {
    /// The elevation of its surface, if one is given.
    #[tsify(type = "number | null")]
    pub surface: Option<Finite>,
    /// The top of its region, if that has one.
    #[tsify(type = "number | null")]
    pub top: Option<Finite>,
    /// It has no surface.
    pub sealed: bool,
}

/// What the map says of the place where a token is.
#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// The water regions that it is in.
    pub pools: Vec<Pool>,
    /// The water that fills the scene. Regions are more specific.
    #[tsify(type = "Pool | null")]
    pub sea: Option<Pool>,
    /// It is in an air pocket.
    pub air_pocket: bool,
    /// The token's elevation.
    #[tsify(type = "number")]
    pub elevation: Finite,
    /// dnd5e's key for the creature's size.
    pub size: String,
    /// The scene's unit, as typed.
    pub units: String,
}

/// Water that was set by hand.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Hand {
    /// Within reach of air.
    Near,
    /// Within reach by its owner's word, which stands only until the map says deep.
    Claimed,
    /// Out of reach.
    Deep,
}

/// How much water the map gives. A choice made by hand ends when this falls.
#[derive(Clone, Copy, PartialEq, PartialOrd, Default, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Ground {
    /// None.
    #[default]
    Land,
    /// The creature's head is above it.
    Wading,
    /// The creature is in it.
    Under,
}

/// Feet below the surface. Infinite where there is no surface to reach.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Depth(f64);

impl Depth {
    /// Whether the creature's head is in the water.
    pub fn is_under(self) -> bool {
        self.0 > SLACK
    }

    /// Whether a swimmer can breathe from here.
    pub fn is_within(self, reach: i32) -> bool {
        self.0 <= f64::from(reach) + SLACK
    }

    /// Whether the standard underwater rules apply.
    pub fn is_immersed(self) -> bool {
        self.0 >= SQUARE - SLACK
    }

    /// `None` out of the water, or where there is no surface.
    pub fn feet(self) -> Option<f64> {
        (self.is_under() && self.0.is_finite()).then_some(self.0)
    }
}

impl Place {
    /// The depth by the map alone. Where waters overlap, the deepest counts.
    fn mapped(&self) -> Option<Depth> {
        if self.air_pocket {
            return None;
        }
        let feet = feet_per_unit(&self.units);
        let head = self.elevation.0 * feet + self.extra_height();
        let depth = |pool: &Pool| {
            let surface = pool.surface.or(pool.top).map_or(SQUARE, |surface| surface.0 * feet);
            if pool.sealed { f64::INFINITY } else { surface - head }
        };
        self.pools.iter().map(depth).reduce(f64::max).or(self.sea.as_ref().map(depth)).map(Depth)
    }

    /// How much taller than a Medium creature it is.
    fn extra_height(&self) -> f64 {
        ["lg", "huge", "grg"]
            .iter()
            .position(|size| *size == self.size)
            .map_or(0.0, |index| SQUARE * (index + 1) as f64)
    }

    /// Whether its feet are at or below the surface.
    pub fn is_afloat(&self) -> bool {
        self.mapped().is_some_and(|depth| depth.0 + self.extra_height() > -SLACK)
    }

    /// How much water the map gives.
    pub fn ground(&self) -> Ground {
        self.mapped().map_or(Ground::Land, |depth| if depth.is_under() { Ground::Under } else { Ground::Wading })
    }

    /// The depth, given any choice made by hand.
    pub fn depth(&self, hand: Option<Hand>) -> Depth {
        match hand {
            Some(Hand::Near | Hand::Claimed) => Depth(SQUARE),
            Some(Hand::Deep) => Depth(f64::INFINITY),
            None => self.mapped().unwrap_or(Depth(0.0)),
        }
    }
}
