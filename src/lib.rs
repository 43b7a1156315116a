//! Banknote's Underwater Combat Rules for D&D 5e.

mod wasm;
