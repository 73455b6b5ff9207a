//! Reads plain values into Rust, for the modules that must be small. [`crate::from_js`] words its errors
//! with the value that it found, and printing a float would add 7 KB to a download.

use crate::Crossing;
use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor,
};
use std::fmt;
use wasm_bindgen::prelude::*;

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Crossing<T> {
    T::deserialize(Value(value)).map_err(|Mismatch(message)| JsError::new(&message).into())
}

#[derive(Debug)]
struct Mismatch(String);

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::invalid_type(Unexpected::Seq, expected)
    }

    fn unknown_variant(name: &str, _: &[&str]) -> Self {
        Self(format!("unknown {name}"))
    }
}

#[derive(Default)]
struct Value(JsValue);

impl Value {
    fn as_bool(&self) -> Option<bool> {
        self.0.as_bool()
    }

    fn as_f64(&self) -> Option<f64> {
        self.0.as_f64()
    }

    fn as_whole(&self) -> Option<i64> {
        self.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
    }

    fn as_string(&self) -> Option<String> {
        self.0.as_string()
    }

    fn as_bytes(&self) -> Option<Vec<u8>> {
        self.0.dyn_ref().map(Uint8Array::to_vec)
    }

    fn items(array: &Array) -> impl Iterator<Item = Self> + use<> {
        array.to_vec().into_iter().map(Self)
    }

    fn field(&self, name: &JsValue) -> Self {
        Self(Reflect::get(&self.0, name).unwrap_or_default())
    }
}

impl IntoDeserializer<'_, Mismatch> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Asks only for the one type, so that no code is made for the others.
macro_rules! reads {
    ($($($method:ident)+ => $read:ident, $visit:ident;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            match self.$read() {
                Some(value) => visitor.$visit(value),
                None => self.deserialize_any(visitor),
            }
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Value {
    type Error = Mismatch;

    /// Whatever comes here is not of the type that was asked for.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        Err(de::Error::invalid_type(Unexpected::Unit, &visitor))
    }

    reads! {
        deserialize_bool => as_bool, visit_bool;
        deserialize_f32 deserialize_f64 => as_f64, visit_f64;
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => as_whole, visit_i64;
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => as_whole, visit_i64;
        deserialize_char deserialize_str deserialize_string deserialize_identifier => as_string, visit_string;
        deserialize_bytes deserialize_byte_buf => as_bytes, visit_byte_buf;
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.dyn_ref() {
            Some(array) => SeqDeserializer::new(Self::items(array)).deserialize_any(visitor),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    /// Its fields are read in their order, which takes far less code than knowing them by their names.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if self.0.is_object() {
            visitor
                .visit_seq(SeqDeserializer::new(names.iter().map(|&name| self.field(&name.into()))))
        } else {
            self.deserialize_any(visitor)
        }
    }

    /// A variant is its name, or an object with that as its one key.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let (value, name) = if self.0.is_object() {
            let name = Object::keys(self.0.unchecked_ref::<Object>()).get(0);
            (self.field(&name), Self(name))
        } else {
            (Self::default(), self)
        };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(
            [(name, value)].into_iter(),
        )))
    }

    serde::forward_to_deserialize_any! { unit_struct newtype_struct map }
}
