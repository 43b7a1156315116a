//! Who has to hold their breath underwater, for how long, and why.

mod effect;
mod grant;
mod item;
mod lexicon;
mod names;
mod reader;
mod sieve;
mod subject;
#[cfg(test)]
mod tests;
mod text;
mod time;
#[cfg(test)]
mod wordings;

pub use grant::{GrantUse, WaterGrant, grant};
pub use sieve::{SIEVE, Sieve};

use effect::{BreathingEffect, SpecialTraits};
use item::BreathingItem;
use names::{AIRLESS_TYPES, SPECIES_MINUTES, look_up, shown};
use reader::{Bearer, Meaning};
use serde::{Deserialize, Serialize};
use text::{any, is, plain, words};
use tsify::Tsify;

/// What an actor's documents say.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreathingFacts {
    /// Its name, by which its traits may call it.
    pub name: String,
    /// Foundry's actor type.
    pub kind: String,
    /// dnd5e's creature type, which may be `custom` or blank.
    pub creature_type: String,
    /// The text of a custom creature type.
    pub custom_type: String,
    /// The conditions that it is immune to, as dnd5e's keys and as free text.
    pub immunities: String,
    /// The Constitution score.
    pub con: u32,
    /// The hit point maximum.
    pub max_hp: f64,
    /// The special traits on the sheet itself.
    pub stored: SpecialTraits,
    /// The special traits once Foundry has applied effects, even those that have run out.
    pub prepared: SpecialTraits,
    /// Its items.
    pub items: Vec<BreathingItem>,
    /// The effects that Foundry applies to it.
    pub effects: Vec<BreathingEffect>,
    /// The world presumes that constructs, undead and elementals need no air.
    pub presume: bool,
}

/// Why a creature is or is not tracked. Each has a sentence in the language file.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum BreathingReason {
    /// A vehicle or a group.
    NotCreature,
    /// A spell effect stored as an NPC.
    SpellEffect,
    /// The override that wins over everything.
    MustBreathe,
    /// The override that exempts, which does not say whether by gills or by needing no air.
    BreathesWater,
    /// It breathes water.
    Water,
    /// It needs no air.
    Airless,
    /// It is immune to suffocation.
    Immune,
    /// It holds its breath without limit.
    EndlessBreath,
    /// Its creature type is presumed to need no air.
    Presumed,
    /// It holds its breath for a stated time.
    Holds,
    /// A trait shows that it needs air.
    NeedsAir,
    /// Nothing says otherwise.
    Air,
}

/// How a creature breathes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreathingVerdict {
    /// It is not tracked.
    pub exempt: bool,
    /// The exemption is inferred, not stated.
    pub presumed: bool,
    /// How long a trait lets it hold its breath underwater.
    pub hold_minutes: Option<f64>,
    /// What its special traits add to full Breath.
    pub bonus: f64,
    /// Why.
    pub reason: BreathingReason,
    /// The name of the trait, item or effect, or the creature type. `null` for the sheet's special traits.
    pub source: Option<String>,
}

/// One thing that a trait, an item or an effect says.
struct Finding<'a> {
    meaning: Meaning,
    source: &'a str,
    innate: bool,
}

/// Decides how a creature breathes.
pub fn decide(facts: &BreathingFacts) -> BreathingVerdict {
    use BreathingReason::*;
    let findings = facts.findings();
    let hold = facts.longest_hold(&findings);
    let stated = |meaning, reason| {
        findings.iter().find(|finding| finding.meaning == meaning).map(|finding| (reason, Some(finding.source)))
    };
    let (reason, source) = (!is(&facts.kind, "character npc"))
        .then_some((NotCreature, None))
        .or_else(|| facts.switch(|traits| traits.must_breathe).map(|source| (MustBreathe, source)))
        .or_else(|| facts.switch(|traits| traits.breathes_water).map(|source| (BreathesWater, source)))
        .or_else(|| stated(Meaning::Water, Water))
        .or_else(|| stated(Meaning::Airless, Airless))
        .or_else(|| any(&words(&plain(&facts.immunities)), "suffocat* drown*").then_some((Immune, None)))
        .or_else(|| stated(Meaning::EndlessBreath, EndlessBreath))
        .or_else(|| stated(Meaning::HoldsOnLand, Water))
        .or_else(|| hold.map(|(_, source)| (Holds, Some(source))))
        .or_else(|| stated(Meaning::Holds(None), NeedsAir))
        .or_else(|| stated(Meaning::NeedsAir, NeedsAir))
        .or_else(|| facts.is_spell_effect().then_some((SpellEffect, None)))
        .or_else(|| facts.airless_type().map(|kind| (Presumed, Some(kind))))
        .unwrap_or((Air, None));
    BreathingVerdict {
        exempt: !matches!(reason, MustBreathe | Holds | NeedsAir | Air),
        presumed: matches!(reason, Presumed | SpellEffect),
        hold_minutes: hold.map(|(minutes, _)| minutes),
        bonus: facts.bonus(),
        reason,
        source: source.map(String::from),
    }
}

impl BreathingFacts {
    fn findings(&self) -> Vec<Finding<'_>> {
        let kind = &self.creature_type;
        let bearer = Bearer { name: plain(&format!("{} {kind} {kind}s", self.name)), con: self.con.into() };
        let mut findings = Vec::new();
        let items = self.items.iter().map(|item| (item.meanings(&bearer), &item.names, item.is_trait()));
        let effects = self.effects.iter().map(|effect| (effect.meanings(&bearer), &effect.names, false));
        for (meanings, names, innate) in items.chain(effects) {
            // "Can't breathe water" on an effect or a sword says nothing of the creature's nature.
            let kept = meanings.into_iter().filter(|&meaning| innate || meaning != Meaning::NeedsAir);
            findings.extend(kept.map(|meaning| Finding { meaning, source: shown(names), innate }));
        }
        findings
    }

    /// The longest time that it can hold its breath underwater, in minutes, and what says so.
    fn longest_hold<'a>(&self, findings: &[Finding<'a>]) -> Option<(f64, &'a str)> {
        // A born water breather holds its breath on land, whether or not the trait spells that out.
        if findings.iter().any(|finding| finding.innate && finding.meaning == Meaning::Water) {
            return None;
        }
        let times = findings.iter().filter_map(|finding| match finding.meaning {
            Meaning::Holds(Some(seconds)) => Some((seconds / 60.0, finding.source)),
            Meaning::Holds(None) => Some((self.species_minutes()?, finding.source)),
            _ => None,
        });
        times.reduce(|best, next| if next.0 > best.0 { next } else { best })
    }

    fn species_minutes(&self) -> Option<f64> {
        look_up(&self.items.iter().find(|item| item.kind == "race")?.names, SPECIES_MINUTES)
    }

    fn running(&self) -> impl Iterator<Item = &BreathingEffect> {
        self.effects.iter().filter(|effect| !effect.has_run_out())
    }

    /// If a special trait is on: the effect that set it, or `None` for the sheet.
    fn switch(&self, pick: fn(&SpecialTraits) -> Option<bool>) -> Option<Option<&str>> {
        let stale = self.effects.iter().any(|effect| pick(&effect.sets).is_some() && effect.has_run_out());
        let setter = self.running().filter(|effect| pick(&effect.sets).is_some()).last();
        let traits = if stale { setter.map_or(&self.stored, |effect| &effect.sets) } else { &self.prepared };
        (pick(traits) == Some(true)).then(|| setter.map(|effect| shown(&effect.names)))
    }

    fn bonus(&self) -> f64 {
        let of = |traits: &SpecialTraits| traits.breath_bonus.filter(|bonus| bonus.is_finite()).unwrap_or(0.0);
        let stale = self.effects.iter().any(|effect| effect.sets.breath_bonus.is_some() && effect.has_run_out());
        let running = || self.running().fold(of(&self.stored), |sum, effect| sum + of(&effect.sets));
        if stale { running() } else { of(&self.prepared) }.trunc()
    }

    /// dnd5e's conjured hands, lights and weapons have no creature type, and no Constitution or a token hit point.
    fn is_spell_effect(&self) -> bool {
        let custom = self.creature_type == "custom";
        let untyped = custom || self.creature_type.is_empty();
        self.kind == "npc" && untyped && (self.con == 0 || (custom && self.max_hp == 1.0))
    }

    fn airless_type(&self) -> Option<&str> {
        let kind = if self.creature_type == "custom" { &self.custom_type } else { &self.creature_type };
        (self.presume && any(&words(&plain(kind)), AIRLESS_TYPES)).then_some(kind)
    }
}
