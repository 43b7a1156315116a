//! Banknote's Underwater Combat Rules for D&D 5e.
//!
//! [`breath::play`] is the state machine. The other modules answer one question each from plain facts.

pub mod breath;
pub mod breathing;
pub mod casting;
pub mod creature;
pub mod damage;
pub mod fire;
pub mod grapple;
pub mod length;
mod names;
pub mod number;
pub mod odds;
pub mod rules;
pub mod space;
pub mod wasm;
pub mod water;
pub mod weapons;
