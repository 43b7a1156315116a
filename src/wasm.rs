//! The wasm boundary. Plain values cross it, and bad input throws an error that names the field.

mod read;

use crate::breath::{self, Stored, VERSION};
use crate::number::{Finite, Whole};
use read::{field, read};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn write(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// A random id for an event, which also serves as a Foundry document id.
#[wasm_bindgen(js_name = newId)]
pub fn new_id() -> Result<String, JsValue> {
    getrandom::u64().map(|id| format!("{id:016x}")).map_err(|_| JsError::new("no source of randomness").into())
}

/// An id that every client derives alike from the same name.
#[wasm_bindgen(js_name = deriveId)]
pub fn derive_id(#[wasm_bindgen(unchecked_param_type = "string")] name: JsValue) -> Result<String, JsValue> {
    Ok(breath::derive_id(&[&read::<String>("name", &name)?], 0))
}

/// A flag can hold anything: its token's owner and other modules may write it.
fn open(flag: JsValue) -> Stored {
    if flag.is_null_or_undefined() {
        return Stored::Missing;
    }
    let version = field(&flag, "version").as_f64().unwrap_or(0.0);
    if version > f64::from(VERSION) {
        return Stored::Newer;
    }
    match read("state", &flag) {
        Ok(state) if version == f64::from(VERSION) => Stored::Whole(Box::new(state)),
        _ => Stored::Damaged {
            breath: read("breath", &field(&flag, "breath")).ok(),
            hand: read("hand", &field(&field(&flag, "standing"), "hand")).ok(),
        },
    }
}

/// Applies an event to a creature. `state` is what was last stored for it, if anything.
#[wasm_bindgen(unchecked_return_type = "Outcome")]
pub fn play(
    #[wasm_bindgen(unchecked_param_type = "unknown")] state: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Creature")] creature: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Happening")] happening: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Result<JsValue, JsValue> {
    let (happening, rules) = (read("happening", &happening)?, read("rules", &rules)?);
    write(&breath::play(open(state), read("creature", &creature)?, &happening, &rules))
}

/// Throws unless this is a well-formed event.
#[wasm_bindgen]
pub fn check(#[wasm_bindgen(unchecked_param_type = "Event")] event: JsValue) -> Result<(), JsValue> {
    read::<breath::Event>("event", &event).map(drop)
}

/// All that there is to show about a creature.
#[wasm_bindgen(unchecked_return_type = "Gauge")]
pub fn gauge(
    #[wasm_bindgen(unchecked_param_type = "unknown")] state: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Creature")] creature: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Result<JsValue, JsValue> {
    write(&breath::gauge(open(state), read("creature", &creature)?, &read("rules", &rules)?))
}

/// The chance of still being conscious after the start of each of a creature's next turns, up to 1,000.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn forecast(
    #[wasm_bindgen(unchecked_param_type = "unknown")] state: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Creature")] creature: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Save")] save: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] turns: JsValue,
) -> Result<JsValue, JsValue> {
    let (rules, save, Whole::<0, 1000>(turns)) = (read("rules", &rules)?, read("save", &save)?, read("turns", &turns)?);
    write(&breath::forecast(open(state), read("creature", &creature)?, &rules, &save, turns as u32))
}

/// The state for a pasted copy of a token, or `null` if the original's cannot be read.
#[wasm_bindgen(unchecked_return_type = "State | null")]
pub fn copy(#[wasm_bindgen(unchecked_param_type = "unknown")] state: JsValue) -> Result<JsValue, JsValue> {
    let Stored::Whole(state) = open(state) else { return Ok(JsValue::NULL) };
    write(&breath::copy(&state, new_id()?))
}

/// Checks house rules, and fills in Banknote's numbers for those that are left out.
#[wasm_bindgen(js_name = houseRules, unchecked_return_type = "Required<HouseRules>")]
pub fn house_rules(#[wasm_bindgen(unchecked_param_type = "HouseRules")] house: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::rules::HouseRules>("houseRules", &house)?)
}

/// How much of a change of hit points is damage.
#[wasm_bindgen]
pub fn damage(#[wasm_bindgen(unchecked_param_type = "HitPointChange")] change: JsValue) -> Result<u32, JsValue> {
    Ok(read::<crate::damage::HitPointChange>("change", &change)?.damage())
}

/// The centres of the nearest squares of two creatures, in grid spaces.
#[wasm_bindgen(unchecked_return_type = "[x: number, y: number, z: number][]")]
pub fn nearest(#[wasm_bindgen(unchecked_param_type = "[Space, Space]")] pair: JsValue) -> Result<JsValue, JsValue> {
    write(&crate::space::nearest(read("pair", &pair)?))
}

/// Whether two creatures are next to each other.
#[wasm_bindgen]
pub fn adjacent(#[wasm_bindgen(unchecked_param_type = "Spaces")] spaces: JsValue) -> Result<bool, JsValue> {
    Ok(read::<crate::space::Spaces>("spaces", &spaces)?.are_within(0.0))
}

/// Whether an attacker may crush its target, and how that is decided.
#[wasm_bindgen(unchecked_return_type = "Squeeze")]
pub fn squeeze(#[wasm_bindgen(unchecked_param_type = "Grapple")] grapple: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::grapple::Grapple>("grapple", &grapple)?.squeeze())
}

/// How many turns a creature `feet` down needs to reach air, at speeds in `units`. Undefined if it cannot move.
#[wasm_bindgen(js_name = turnsToAir)]
pub fn turns_to_air(
    #[wasm_bindgen(unchecked_param_type = "[feet: number, swim: number, walk: number, units: string]")] swim: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Result<Option<u32>, JsValue> {
    let (feet, swim, walk, units): (Finite, Finite, Finite, String) = read("swim", &swim)?;
    let (scale, rules) = (crate::length::feet_per_unit(&units), read::<crate::rules::Rules>("rules", &rules)?);
    Ok(crate::space::turns_to_air(feet.0, rules.house.reach.0, swim.0 * scale, walk.0 * scale))
}

/// How many feet make one of a scene's units.
#[wasm_bindgen(js_name = feetPerUnit)]
pub fn feet_per_unit(#[wasm_bindgen(unchecked_param_type = "string")] units: JsValue) -> Result<f64, JsValue> {
    Ok(crate::length::feet_per_unit(&read::<String>("units", &units)?))
}

/// Whether an actor has to hold its breath underwater, for how long, and why.
#[wasm_bindgen(unchecked_return_type = "BreathingVerdict")]
pub fn breathing(#[wasm_bindgen(unchecked_param_type = "BreathingFacts")] facts: JsValue) -> Result<JsValue, JsValue> {
    write(&crate::breathing::decide(&read("facts", &facts)?))
}

/// What is worth passing to `breathing` and `waterGrant`.
#[wasm_bindgen(unchecked_return_type = "Sieve")]
pub fn sieve() -> Result<JsValue, JsValue> {
    write(&crate::breathing::SIEVE)
}

/// The water breathing that a use gives although its item ships no effect.
#[wasm_bindgen(js_name = waterGrant, unchecked_return_type = "WaterGrant | null")]
pub fn water_grant(#[wasm_bindgen(unchecked_param_type = "GrantUse")] used: JsValue) -> Result<JsValue, JsValue> {
    write(&crate::breathing::grant(&read("use", &used)?))
}

/// The casting that a use of a spell would be, or `null` if it costs no Breath.
#[wasm_bindgen(unchecked_return_type = "Casting | null")]
pub fn casting(#[wasm_bindgen(unchecked_param_type = "Attempt")] attempt: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::casting::Attempt>("attempt", &attempt)?.casting())
}

/// Whether these are names of the Subtle Spell feature.
#[wasm_bindgen(js_name = isSubtleSpell)]
pub fn is_subtle_spell(#[wasm_bindgen(unchecked_param_type = "string[]")] names: JsValue) -> Result<bool, JsValue> {
    Ok(crate::casting::is_subtle_spell(&read::<Vec<String>>("names", &names)?))
}

/// What the water does to an attack.
#[wasm_bindgen(unchecked_return_type = "Hindrance")]
pub fn hindrance(#[wasm_bindgen(unchecked_param_type = "Attack")] attack: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::weapons::Attack>("attack", &attack)?.hindrance())
}

/// The advantage mode of an attack whose dialog changed whether the water hinders it.
#[wasm_bindgen]
pub fn repick(#[wasm_bindgen(unchecked_param_type = "Repick")] pick: JsValue) -> Result<i8, JsValue> {
    Ok(read::<crate::weapons::Repick>("pick", &pick)?.mended())
}

/// Damage after the water's resistance to fire.
#[wasm_bindgen(unchecked_return_type = "Doused")]
pub fn douse(#[wasm_bindgen(unchecked_param_type = "Burn")] burn: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::fire::Burn>("burn", &burn)?.doused())
}
