//! The water breathing that a spell or a potion gives although it ships no effect.

use super::names::{Known, known, shown};
use super::reader::{Bearer, Meaning, read};
use super::text::{any, is, plain, slug, words};
use super::time::unit;
use crate::creature::Vigour;
use crate::space::Spaces;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const HOUR: f64 = 3600.0;

/// The one type of activity that can give water breathing. A Cast activity hands over to the spell's own, and a save
/// or an attack may leave its target untouched.
pub const GRANTING_ACTIVITY: &str = "utility";

/// One use of an activity.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GrantUse {
    /// What its item is called.
    pub names: Vec<String>,
    /// Foundry's item type.
    pub kind: String,
    /// dnd5e's `system.type.value`.
    pub subtype: String,
    /// The item's description.
    pub text: String,
    /// The item has an effect of its own to put on its targets.
    pub ships_effect: bool,
    /// The activity's type.
    pub activity: String,
    /// The activity's name.
    pub activity_name: String,
    /// The activity's duration.
    pub duration: f64,
    /// dnd5e's unit for that duration.
    pub units: String,
    /// The user's only target, if these rules are tracking its air.
    #[serde(default)]
    #[tsify(type = "Patient | null")]
    pub patient: Option<Patient>,
}

/// A creature to whom the user may be giving a potion.
#[derive(Deserialize, Tsify)]
pub struct Patient {
    /// Where the two are, if they are on one scene.
    #[tsify(type = "Spaces | null")]
    pub spaces: Option<Spaces>,
    /// They are on opposite sides.
    pub foe: bool,
    /// Whether it can act.
    pub vigour: Vigour,
}

impl Patient {
    /// A target is often left over from an attack or a spell. One that can drink for itself is taken to be that.
    fn is_fed(&self) -> bool {
        !self.foe && self.vigour.is_helpless() && self.spaces.as_ref().is_some_and(|spaces| spaces.are_within(0.0))
    }
}

/// Who gains a grant.
#[derive(Serialize, Tsify, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Recipients {
    /// The user.
    #[serde(rename = "self")]
    User,
    /// The user's targets or, with nobody targeted, the user.
    Targets,
}

/// Water breathing for a time.
#[derive(Serialize, Tsify)]
pub struct WaterGrant {
    /// The same for every use of the same spell or potion, which renews it.
    pub key: String,
    /// How long it lasts.
    pub seconds: f64,
    /// Who gains it.
    pub to: Recipients,
    /// The caster may have chosen another of the spell's options.
    pub optional: bool,
}

/// The water breathing that a use gives, if the module has to supply the effect.
pub fn grant(used: &GrantUse) -> Option<WaterGrant> {
    if used.ships_effect || used.activity != GRANTING_ACTIVITY {
        return None;
    }
    let is_spell = used.kind == "spell" || used.subtype == "scroll";
    let stated = unit(&used.units).map(|unit| unit * used.duration);
    let stated = stated.filter(|&seconds| seconds > 0.0 && seconds.is_finite());
    let claim = read(&used.text, &Bearer::default()).into_iter().find(|claim| claim.meaning == Meaning::Water);
    let written = claim.as_ref().and_then(|claim| claim.lasts);
    let drinker =
        if used.patient.as_ref().is_some_and(Patient::is_fed) { Recipients::Targets } else { Recipients::User };
    let known = known(&used.names);
    let (key, seconds, to) = match known {
        Some(Known::WaterBreathing) if is_spell => {
            ("water-breathing".into(), stated.unwrap_or(24.0 * HOUR), Recipients::Targets)
        }
        Some(Known::Potion) => ("potion".into(), written.or(stated).unwrap_or(HOUR), drinker),
        Some(Known::AlterSelf) if any(&words(&plain(&used.activity_name)), "appearance weapon*") => return None,
        Some(Known::AlterSelf) => ("alter-self".into(), stated.unwrap_or(HOUR), Recipients::User),
        _ => {
            let claim = claim.filter(|claim| !claim.optional)?;
            let drunk = is(&used.subtype, "potion food");
            let seconds = written.or(stated.filter(|_| is_spell || drunk || claim.passing))?;
            let meant = if claim.own { Recipients::User } else { Recipients::Targets };
            (slug(shown(&used.names)), seconds, if drunk { drinker } else { meant })
        }
    };
    Some(WaterGrant { key, seconds, to, optional: known == Some(Known::AlterSelf) })
}
