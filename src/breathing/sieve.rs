//! What a caller may leave out, because it cannot bear on breathing. Most items go no further, and never cross.

use super::grant::GRANTING_ACTIVITY;
use super::lexicon::CUES;
use super::names::GRANT_CUES;
use serde::Serialize;
use tsify::Tsify;

/// The tests that a caller can make for itself. Patterns are regular expressions that ignore case.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sieve {
    /// A description is worth reading only if it, or its item's name, matches this.
    pub cues: &'static str,
    /// Owning an item of this type does nothing.
    pub idle_item: &'static str,
    /// Only an activity of this type gives water breathing.
    pub granting_activity: &'static str,
    /// An item whose description has no cue gives it only if its name matches this.
    pub granting_names: &'static str,
}

/// The sieve for [`super::decide`] and [`super::grant()`].
pub const SIEVE: Sieve =
    Sieve { cues: CUES, idle_item: "spell", granting_activity: GRANTING_ACTIVITY, granting_names: GRANT_CUES };
