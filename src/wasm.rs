//! The wasm boundary. Plain values cross it, and bad input throws an error that names the field.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

fn read<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, JsError> {
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(value)).map_err(|error| {
        let path = if error.path().iter().next().is_some() { format!(".{}", error.path()) } else { String::new() };
        let cause = js_sys::Error::from(JsValue::from(error.into_inner())).message();
        JsError::new(&format!("{name}{path}: {}", String::from(cause)))
    })
}

fn write(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// A random id for an event.
#[wasm_bindgen(js_name = newId)]
pub fn new_id() -> Result<String, JsError> {
    getrandom::u64().map(|id| format!("{id:x}")).map_err(|_| JsError::new("no source of randomness"))
}

/// Whether an actor has to hold its breath underwater, for how long, and why.
#[wasm_bindgen(unchecked_return_type = "BreathingVerdict")]
pub fn breathing(#[wasm_bindgen(unchecked_param_type = "BreathingFacts")] facts: JsValue) -> Result<JsValue, JsValue> {
    write(&crate::breathing::decide(&read("facts", facts)?))
}

/// A pattern that matches every description worth passing to `breathing` or `waterGrant`.
#[wasm_bindgen(js_name = breathingCues)]
pub fn breathing_cues() -> String {
    crate::breathing::CUES.into()
}

/// The water breathing that a use gives although its item ships no effect.
#[wasm_bindgen(js_name = waterGrant, unchecked_return_type = "WaterGrant | null")]
pub fn water_grant(#[wasm_bindgen(unchecked_param_type = "GrantUse")] used: JsValue) -> Result<JsValue, JsValue> {
    write(&crate::breathing::grant(&read("use", used)?))
}

/// The casting that a use of a spell would be, or `null` if it costs no Breath.
#[wasm_bindgen(unchecked_return_type = "Casting | null")]
pub fn casting(#[wasm_bindgen(unchecked_param_type = "Attempt")] attempt: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::casting::Attempt>("attempt", attempt)?.casting())
}

/// Whether these are names of the Subtle Spell feature.
#[wasm_bindgen(js_name = isSubtleSpell)]
pub fn is_subtle_spell(#[wasm_bindgen(unchecked_param_type = "string[]")] names: JsValue) -> Result<bool, JsError> {
    Ok(crate::casting::is_subtle_spell(&read::<Vec<String>>("names", names)?))
}

/// What the water does to an attack.
#[wasm_bindgen(unchecked_return_type = "Hindrance")]
pub fn hindrance(#[wasm_bindgen(unchecked_param_type = "Attack")] attack: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::weapons::Attack>("attack", attack)?.hindrance())
}

/// The advantage mode of an attack whose dialog changed whether the water hinders it.
#[wasm_bindgen]
pub fn repick(#[wasm_bindgen(unchecked_param_type = "Repick")] pick: JsValue) -> Result<i8, JsError> {
    Ok(read::<crate::weapons::Repick>("pick", pick)?.mended())
}

/// Damage after the water's resistance to fire.
#[wasm_bindgen(unchecked_return_type = "Doused")]
pub fn douse(#[wasm_bindgen(unchecked_param_type = "Burn")] burn: JsValue) -> Result<JsValue, JsValue> {
    write(&read::<crate::fire::Burn>("burn", burn)?.doused())
}
