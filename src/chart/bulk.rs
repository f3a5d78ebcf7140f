//! Long lists of numbers.

use std::ops::Deref;

/// A list that crosses to the page in one piece, as a typed array.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "web"), derive(serde::Deserialize), serde(transparent))]
pub struct Bulk<T>(pub Vec<T>);

pub type Bytes = Bulk<u8>;
pub type Floats = Bulk<f32>;
pub type Doubles = Bulk<f64>;

impl<T> Deref for Bulk<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> FromIterator<T> for Bulk<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}
