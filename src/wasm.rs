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
