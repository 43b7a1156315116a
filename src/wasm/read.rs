//! Reads JavaScript values into Rust types, naming the field that is wrong.
//!
//! Fields and variants are handed to serde by position, so the derived code that matches their names is never
//! linked, and neither is the float formatting in serde's own messages. For the same reason, a type that is read
//! here cannot use `alias`, `flatten`, `other` or an enum tag.

use js_sys::{Array, Object};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, Unexpected, Visitor};
use std::cell::RefCell;
use std::fmt::{self, Display};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Unlike js-sys's, it is not wrapped in a `try`: it is called for every field, and only ever on objects.
    #[wasm_bindgen(js_namespace = Reflect)]
    fn get(object: &JsValue, key: &JsValue) -> JsValue;
}

/// Reads the argument called `name`.
pub fn read<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T, JsValue> {
    T::deserialize(Reader(value)).map_err(|fault| fault.thrown(name))
}

/// A property of a value, which is undefined unless the value is an object.
pub fn field(value: &JsValue, name: &str) -> JsValue {
    if value.is_object() { get(value, &name.into()) } else { JsValue::UNDEFINED }
}

/// The end of a message, such as `.house.reach: missing`. It grows leftwards on its way out.
#[derive(Debug)]
#[expect(clippy::box_collection, reason = "a thin pointer keeps every `Result` small")]
struct Fault(Box<String>);

impl Fault {
    fn new(problem: &dyn Display) -> Self {
        Self(Box::new(format!(": {problem}")))
    }

    fn expected(kind: &str) -> Self {
        Self::new(&format_args!("expected {kind}"))
    }

    fn under(self, name: &str) -> Self {
        Self(Box::new(format!(".{name}{self}")))
    }

    fn at(self, index: u32) -> Self {
        Self(Box::new(format!("[{index}]{self}")))
    }

    fn thrown(self, name: &str) -> JsValue {
        JsError::new(&format!("{name}{self}")).into()
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

// Inlined, so that serde's descriptions of each type are left out too.
impl de::Error for Fault {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(&problem)
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("another type")
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("a whole number in range")
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::expected("a longer list")
    }
}

type Names = &'static [&'static str];

/// A type's names as JavaScript strings. They are made once, as that is the slowest part of reading.
fn keys(names: Names) -> &'static [JsValue] {
    thread_local!(static KNOWN: RefCell<Vec<(Names, &'static [JsValue])>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| {
        if let Some(&(_, keys)) = known.iter().find(|(other, _)| std::ptr::eq(*other, names)) {
            return keys;
        }
        let keys = &*names.iter().map(|&name| name.into()).collect::<Vec<_>>().leak();
        known.push((names, keys));
        keys
    })
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a JsValue);

impl<'a> Reader<'a> {
    fn number(self) -> Result<f64, Fault> {
        self.0.as_f64().filter(|number| number.is_finite()).ok_or_else(|| Fault::expected("a finite number"))
    }

    fn whole(self) -> Result<i64, Fault> {
        let whole = self.0.as_f64().filter(|number| number.fract() == 0.0);
        whole.map(|whole| whole as i64).ok_or_else(|| Fault::expected("a whole number"))
    }

    fn list(self) -> Result<Items<'a>, Fault> {
        let list: &Array = self.0.dyn_ref().ok_or_else(|| Fault::expected("a list"))?;
        Ok(Items { list, indices: 0..list.length() })
    }

    fn fields(self, names: Names) -> Result<Fields<'a>, Fault> {
        if !self.0.is_object() || self.0.is_array() {
            return Err(Fault::expected("an object"));
        }
        Ok(Fields { object: self.0, names: names.iter().zip(keys(names)), name: "", absent: false })
    }

    /// A variant is its name, or an object whose only key is its name.
    fn variant(self, names: Names) -> Result<Variant, Fault> {
        let (tag, content) = match self.0.is_object().then(|| Object::keys(self.0.unchecked_ref::<Object>())) {
            Some(tags) if tags.length() == 1 => (tags.get(0), get(self.0, &tags.get(0))),
            _ => (self.0.clone(), JsValue::UNDEFINED),
        };
        match (0..).zip(names).zip(keys(names)).find(|(_, key)| **key == tag) {
            Some(((index, name), _)) => Ok(Variant { index, name, content }),
            None => Err(Fault::expected(&names.iter().fold("one of:".into(), |all: String, name| all + " " + name))),
        }
    }
}

macro_rules! read_whole {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.visit_i64(self.whole()?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| Fault::expected("true or false"))?)
    }

    read_whole!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_u8 deserialize_u16 deserialize_u32);

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.0.as_string().ok_or_else(|| Fault::expected("a string"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(&mut self.list()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value, Fault> {
        let mut fields = self.fields(names)?;
        visitor.visit_seq(&mut fields).map_err(|fault| fields.blame(fault))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value, Fault> {
        let variant = self.variant(names)?;
        visitor.visit_enum(&variant).map_err(|fault| fault.under(variant.name))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Fault> {
        Err(Fault::new(&"this type cannot cross the boundary"))
    }

    serde::forward_to_deserialize_any! {
        i64 u64 f32 char str bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

struct Items<'a> {
    list: &'a Array,
    indices: std::ops::Range<u32>,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let Some(index) = self.indices.next() else { return Ok(None) };
        seed.deserialize(Reader(&self.list.get(index))).map(Some).map_err(|fault| fault.at(index))
    }
}

struct Fields<'a> {
    object: &'a JsValue,
    names: std::iter::Zip<std::slice::Iter<'static, &'static str>, std::slice::Iter<'static, JsValue>>,
    /// The field being read, and whether it is undefined.
    name: &'static str,
    absent: bool,
}

impl Fields<'_> {
    fn advance(&mut self) -> JsValue {
        let Some((name, key)) = self.names.next() else { return JsValue::UNDEFINED };
        let value = get(self.object, key);
        (self.name, self.absent) = (name, value.is_undefined());
        value
    }

    fn blame(&self, fault: Fault) -> Fault {
        if self.absent { Fault::new(&"missing") } else { fault }.under(self.name)
    }
}

impl<'de> de::SeqAccess<'de> for Fields<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        match seed.deserialize(Reader(&self.advance())) {
            // Serde then uses the field's default, if it has one.
            Err(_) if self.absent => Ok(None),
            value => value.map(Some),
        }
    }
}

struct Variant {
    index: u32,
    name: &'static str,
    content: JsValue,
}

impl<'de, 'a> de::EnumAccess<'de> for &'a Variant {
    type Error = Fault;
    type Variant = Reader<'a>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Reader<'a>), Fault> {
        Ok((seed.deserialize(self.index.into_deserializer())?, Reader(&self.content)))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        if self.0.is_null_or_undefined() { Ok(()) } else { Err(Fault::expected("nothing")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Fault> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_seq(self, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_struct(self, "", names, visitor)
    }
}
