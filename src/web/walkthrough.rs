//! The worked example.

use super::settings::{Pairs, checked};
use glassnet::train::settings::Control;
use glassnet::train::walkthrough::{self, Exercise, Numbers, Walkthrough};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn walk(settings: Ts<Pairs>, numbers: Ts<Numbers>) -> Result<Ts<Walkthrough>, JsError> {
    Ok(Exercise::new(&checked(&settings)?, &numbers.to_rust()?)?.walk().into_ts()?)
}

/// The limits on an exercise's shape.
#[wasm_bindgen(js_name = exerciseShape)]
pub fn exercise_shape() -> Result<Ts<Control>, JsError> {
    let (most_layers, most_units) = (Exercise::MOST_HIDDEN_LAYERS, Exercise::MOST_UNITS);
    Ok(Control::Layers { most_layers, most_units }.into_ts()?)
}

#[wasm_bindgen(js_name = dealNumbers)]
pub fn deal_numbers(inputs: usize, outputs: usize, seed: u32) -> Result<Ts<Numbers>, JsError> {
    Ok(Numbers::dealt(inputs, outputs, seed).into_ts()?)
}

#[wasm_bindgen(js_name = isRight)]
pub fn is_right(answer: f32, value: f32, from: f32, old: Option<f32>) -> bool {
    walkthrough::is_right(answer, value, from)
        && !old.is_some_and(|old| walkthrough::is_stale(answer, value, old))
}
