//! What a spell's document says about casting it.

use super::SpellUse;
use crate::names::mention;
use serde::Deserialize;
use tsify::Tsify;

/// A spell, or a scroll that holds copies of its activities.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spell {
    level: u8,
    /// dnd5e's casting method, such as `innate`.
    method: String,
    /// The identifier of the class that it is known from; blank if there is none.
    class: String,
    source: SpellSource,
    /// The identifier and names of the item or trait that casts it, if one does.
    lender: Vec<String>,
    /// Whether it has a verbal component as this caster holds it.
    vocal: bool,
    /// Whether it has one as written.
    vocal_as_written: bool,
    duration: f64,
    duration_units: String,
    /// Whether casting it makes charges for later uses to spend, as *freezing sphere* makes a globe.
    makes_charges: bool,
    /// In the order of the sheet.
    activities: Vec<SpellActivity>,
}

/// Where the caster has a spell from.
#[derive(Deserialize, Tsify, PartialEq, Clone, Copy)]
#[serde(rename_all = "camelCase")]
enum SpellSource {
    Known,
    /// The Cast activity of an item or a trait.
    Lent,
    /// The Cast activity of a scroll.
    Scroll,
    /// A scroll with copies of the spell's activities.
    Copy,
}

/// One of a spell's activities.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SpellActivity {
    id: String,
    /// Its type, such as `attack`.
    kind: String,
    /// Whether its author gave it a name.
    named: bool,
    /// Whether it is set to spend a slot. This stays true on cantrips and innate spells.
    takes_slot: bool,
    /// Its activation type, if it does not take the spell's.
    #[tsify(type = "string | null")]
    own_activation: Option<String>,
    /// Whether it deals damage that stays the same at higher levels.
    fixed_damage: bool,
}

impl Spell {
    /// dnd5e makes a scroll ignore every component, though by the rules it spares only materials.
    pub fn is_verbal(&self) -> bool {
        if self.source == SpellSource::Scroll { self.vocal_as_written } else { self.vocal }
    }

    pub fn is_levelled(&self) -> bool {
        self.level > 0
    }

    pub fn is_of_class(&self, class: &str) -> bool {
        self.source == SpellSource::Known && self.class == class
    }

    pub fn is_innate(&self) -> bool {
        matches!(&*self.method, "innate" | "atwill") || mention(&self.lender, &["innate"])
    }

    /// Items and stat blocks often waive components in their text alone.
    pub fn is_lent(&self) -> bool {
        self.source == SpellSource::Lent
    }

    /// Whether `step` could be a later use that left no trace: eating a *goodberry*, hurling a *produce flame*.
    pub fn may_be_reused(&self, step: &SpellUse) -> bool {
        let attacks = self.activity(step).is_some_and(|activity| activity.kind == "attack");
        !step.spends && (self.is_levelled() || attacks && self.seconds() > 0.0 || self.is_volley(step))
    }

    /// How long it runs.
    pub fn seconds(&self) -> f64 {
        let unit = match &*self.duration_units {
            "inst" | "spec" | "" => 0,
            "turn" | "round" => 6,
            "minute" => 60,
            "hour" => 3600,
            "day" => 86_400,
            _ => return f64::INFINITY,
        };
        self.duration * f64::from(unit)
    }

    /// The most beams, rays or darts that `casting` has.
    pub fn rays(&self, casting: &SpellUse) -> u32 {
        match u32::from(self.level) {
            _ if !self.is_volley(casting) => 1,
            0 => 1 + u32::from(casting.scaling),
            // No field holds the number. *Magic missile* has the most.
            level => 2 + level + u32::from(casting.scaling),
        }
    }

    /// An instant spell that gains no damage with level gains beams, rays or darts instead.
    fn is_volley(&self, step: &SpellUse) -> bool {
        let fires = |it: &SpellActivity| it.fixed_damage && matches!(&*it.kind, "attack" | "damage");
        self.seconds() == 0.0 && self.activity(step).is_some_and(fires)
    }

    /// Whether the activity of `step` is a way to cast the spell, and no follow-up.
    pub fn is_cast_by(&self, step: &SpellUse) -> bool {
        let Some(activity) = self.activity(step) else { return false };
        let all = || self.activities.iter();
        // Every spell is cast somehow, whatever its author has unticked.
        let first = all().find(|it| self.could_cast(it)).or(all().find(|it| it.takes_slot)).or(all().next());
        let Some(first) = first.filter(|first| first.id != activity.id) else { return true };
        let same_kind = activity.kind == first.kind;
        if !self.could_cast(activity) {
            // A copy of the casting that is paid for with charges.
            let charged = step.spends && !self.makes_charges;
            return charged && same_kind && !activity.takes_slot && activity.own_activation.is_none();
        }
        // dnd5e split old spells into one unnamed activity for each roll. True alternatives have names.
        let further_roll = !activity.named && (!same_kind || activity.kind == "damage");
        let uses_what_was_made = !same_kind
            && matches!(&*first.kind, "summon" | "enchant")
            && (activity.kind == "attack" || self.seconds() > 0.0);
        !further_roll && !uses_what_was_made
    }

    /// An activation of its own marks a follow-up, unless it is a long casting time.
    fn could_cast(&self, activity: &SpellActivity) -> bool {
        let activation = activity.own_activation.as_deref().filter(|&own| Some(own) != self.copied_activation());
        activity.takes_slot && matches!(activation, None | Some("minute" | "hour" | "day"))
    }

    /// dnd5e writes the spell's activation into each copy that had none of its own.
    fn copied_activation(&self) -> Option<&str> {
        let copies = self.activities.iter().filter(|it| self.source == SpellSource::Copy && it.takes_slot);
        let mut activations = copies.filter_map(|it| it.own_activation.as_deref());
        activations.clone().find(|&own| matches!(own, "action" | "bonus" | "reaction")).or(activations.next())
    }

    fn activity(&self, step: &SpellUse) -> Option<&SpellActivity> {
        self.activities.iter().find(|activity| activity.id == step.activity)
    }
}
