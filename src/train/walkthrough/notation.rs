//! Formulas as data, so that the page can show each one in symbols and in numbers.

use serde::Serialize;

/// A symbol with its value, such as w₁₂ = −0.2.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Quantity {
    pub letter: String,
    pub subscript: String,
    /// The hidden layer, from 1, where there are several.
    pub layer: Option<usize>,
    /// A function of the symbol, as in g′(u₁). The value is then the function's.
    pub inside: Option<&'static str>,
    pub value: f32,
}

impl Quantity {
    pub(super) fn plain(letter: &str, value: f32) -> Self {
        Self { letter: letter.into(), subscript: String::new(), layer: None, inside: None, value }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Token {
    Text(&'static str),
    Quantity(Quantity),
}

impl From<&'static str> for Token {
    fn from(text: &'static str) -> Self {
        Self::Text(text)
    }
}

impl From<Quantity> for Token {
    fn from(quantity: Quantity) -> Self {
        Self::Quantity(quantity)
    }
}

/// result = formula
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Line {
    pub result: Quantity,
    pub formula: Vec<Token>,
}

macro_rules! tokens {
    ($($token:expr),*) => { vec![$(Token::from($token)),*] };
}
pub(super) use tokens;

/// term + term + …
pub(super) fn sum(terms: impl Iterator<Item = Vec<Token>>) -> Vec<Token> {
    terms.collect::<Vec<_>>().join(&Token::Text(" + "))
}

/// A little over what three decimals lose.
const ROUNDING: f32 = 0.0006;

/// Whether an answer worked by hand, with the usual rounding on the way, is this value. It is judged
/// by its distance `from` the old weight in an update, and otherwise from 0, so that leaving out a
/// small change is never right.
pub fn is_right(answer: f32, value: f32, from: f32) -> bool {
    let size = (value - from).abs();
    (answer - value).abs() <= (ROUNDING + 0.01 * size).min(0.000_05 + 0.25 * size)
}

/// Whether an answer in the second forward pass is rather the `old` value, from the first.
pub fn is_stale(answer: f32, value: f32, old: f32) -> bool {
    (answer - value).abs() > ROUNDING.max((answer - old).abs())
}
