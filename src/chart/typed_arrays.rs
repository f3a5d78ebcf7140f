//! Bulk numbers cross the boundary as typed arrays, in one copy.

use crate::chart::Bulk;
use js_sys::{Float32Array, Float64Array, Uint8Array};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Bytes = Uint8Array;
export type Floats = Float32Array;
export type Doubles = Float64Array;";

macro_rules! send_as {
    ($($number:ty => $array:ty),*) => {$(
        impl Serialize for Bulk<$number> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                preserve::serialize(&<$array>::from(&self[..]), serializer)
            }
        }
    )*};
}

send_as!(u8 => Uint8Array, f32 => Float32Array, f64 => Float64Array);

impl<'de> Deserialize<'de> for Bulk<f64> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        preserve::deserialize(deserializer).map(|array: Float64Array| Self(array.to_vec()))
    }
}
