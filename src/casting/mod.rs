//! Which uses of a spell are castings with a verbal component, and so cost Breath.

mod spell;
#[cfg(test)]
mod tests;

use crate::names::mention;
use serde::{Deserialize, Serialize};
use spell::Spell;
use tsify::Tsify;

/// Subtle Spell in dnd5e and its translations. Importers put "Metamagic" before it.
const SUBTLE_SPELL: &[&str] = &[
    "subtle-spell",
    "subtiler-zauber",
    "sort-subtil",
    "conjuro-sutil",
    "hechizo-sutil",
    "magia-sutil",
    "incantesimo-celato",
];

/// One use of a spell's activity. Each usage card keeps its own.
#[derive(Deserialize, Tsify, Clone)]
#[serde(rename_all = "camelCase")]
pub struct SpellUse {
    /// The id of the activity.
    activity: String,
    /// Whether it spends a slot or a charge.
    spends: bool,
    /// Levels above the spell's own; for a cantrip, the steps that its caster's level has earned.
    scaling: u8,
    /// Names the combat turn, if there is one.
    #[tsify(type = "string | null")]
    turn: Option<String>,
    /// The world's clock, in seconds.
    time: f64,
}

/// A use that is about to happen, with all that bears on it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    spell: Spell,
    now: SpellUse,
    /// The caster's earlier uses of this spell that still stand, oldest first.
    earlier: Vec<SpellUse>,
    /// Whether the caster is concentrating on it; `null` where concentration is not tracked, or not needed.
    #[tsify(type = "boolean | null")]
    concentrating: Option<bool>,
    /// The identifiers and names of the caster's features.
    features: Vec<String>,
    /// Those of them that are from the 2014 rules.
    legacy_features: Vec<String>,
}

/// A casting that costs Breath.
#[derive(Serialize, Tsify)]
pub struct Casting {
    /// Its owner may allow it despite too little Breath.
    pub waivable: bool,
    /// The data cannot show that it had a verbal component, or that it was no later use.
    pub doubtful: bool,
}

/// Whether these are names of the Subtle Spell feature.
pub fn is_subtle_spell(names: &[String]) -> bool {
    mention(names, SUBTLE_SPELL)
}

impl Attempt {
    /// The casting, or `None` if this use costs no Breath.
    pub fn casting(&self) -> Option<Casting> {
        let Self { spell, now, .. } = self;
        // The 2014 Archdruid speaks no druid spell. The 2024 one does.
        let archdruid = mention(&self.legacy_features, &["archdruid"]);
        let silent = !spell.is_verbal() || archdruid && spell.is_of_class("druid");
        if silent || !spell.is_cast_by(now) || self.is_later_use() {
            return None;
        }
        let waivable = spell.is_innate() || is_subtle_spell(&self.features);
        let doubtful = waivable || archdruid || spell.is_lent() || spell.may_be_reused(now);
        Some(Casting { waivable, doubtful })
    }

    fn is_later_use(&self) -> bool {
        let Self { spell, now, .. } = self;
        if let Some(concentrating) = self.concentrating.filter(|_| spell.is_levelled()) {
            return concentrating && !now.spends;
        }
        // The newest casting, and how often it has been used.
        let mut latest = None;
        for step in self.earlier.iter().filter(|step| spell.is_cast_by(step)) {
            latest = match latest {
                Some((casting, uses)) if self.continues(casting, uses, step) => Some((casting, uses + 1)),
                _ => Some((step, 1)),
            };
        }
        latest.is_some_and(|(casting, uses)| self.continues(casting, uses, now))
    }

    /// Whether `next` belongs to a `casting` that has had `uses` uses.
    fn continues(&self, casting: &SpellUse, uses: u32, next: &SpellUse) -> bool {
        let running = self.spell.is_levelled() && next.time.max(casting.time) < casting.time + self.spell.seconds();
        let further_ray = next.turn.is_some() && next.turn == casting.turn && uses < self.spell.rays(casting);
        !next.spends && (running || further_ray)
    }
}
