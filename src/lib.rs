//! Banknote's Underwater Combat Rules for D&D 5e.

pub mod breathing;
pub mod casting;
pub mod fire;
pub mod length;
mod names;
pub mod odds;
mod wasm;
pub mod weapons;
