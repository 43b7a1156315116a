//! Numbers that are checked as they are read.

use serde::{Deserialize, Serialize};

/// A number that is neither NaN nor infinite.
#[derive(Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(try_from = "f64")]
pub struct Finite(pub f64);

impl TryFrom<f64> for Finite {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        if value.is_finite() { Ok(Self(value)) } else { Err("expected a finite number") }
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug))]
#[serde(try_from = "f64")]
pub struct Whole<const LEAST: i32, const MOST: i32>(pub i32);

impl<const LEAST: i32, const MOST: i32> TryFrom<f64> for Whole<LEAST, MOST> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        whole(value, LEAST, MOST).map(Self)
    }
}

fn whole(value: f64, least: i32, most: i32) -> Result<i32, String> {
    let whole = value as i32;
    if f64::from(whole) == value && (least..=most).contains(&whole) {
        return Ok(whole);
    }
    Err(format!("expected a whole number from {least} to {most}"))
}

/// Absorbs the rounding of unit conversions, so that 1.5 m is exactly 5 ft.
pub const SLACK: f64 = 1e-6;
