//! Pictures for the lessons on logical networks. They take microseconds, so they need no worker.

use crate::settings::{Pairs, checked};
use glassnet::chart::{Linguistic, Wells};
use glassnet::train::Run;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn wells(settings: Ts<Pairs>, weights: &[f32]) -> Result<Ts<Wells>, JsError> {
    Ok(Wells::new(checked(&settings)?.schedule().rule.penalty, weights).into_ts()?)
}

/// `weights` go layer by layer and unit by unit, with each unit's bias first.
#[wasm_bindgen]
pub fn linguistic(settings: Ts<Pairs>, weights: &[f32]) -> Result<Option<Ts<Linguistic>>, JsError> {
    let mut run = Run::new(checked(&settings)?)?;
    let given: Vec<_> = run.network().weight_ids().zip(weights.iter().copied()).collect();
    let unit = run.set_weights(&given).ok().and_then(|()| Linguistic::new(&run));
    Ok(unit.map(|unit| unit.into_ts()).transpose()?)
}
