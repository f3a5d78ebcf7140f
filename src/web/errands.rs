//! Work that one worker lends to another.

use super::settings::{Pairs, checked};
use super::tables::{packed, unpacked};
use glassnet::chart::{Bulk, Bytes};
use glassnet::data::Table;
use glassnet::rules::{Findings, Folds, Options};
use glassnet::train::study;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The helpers' copies of a table hold no more cells than this, all together.
const MOST_CELLS: usize = 12_000_000;

#[derive(Serialize, Deserialize)]
pub enum Work {
    Trials(study::Errand),
    Fold { fold: usize, settings: Pairs, class_weights: Vec<f64>, sums: Vec<Vec<usize>> },
}

/// What a helper brings back. The page only passes it on.
#[derive(Serialize, Deserialize, Tsify)]
pub enum Delivery {
    Trials(#[tsify(type = "unknown")] Vec<(usize, study::Outcome)>),
    Fold(usize, Option<Findings>),
}

/// Who asks for an errand.
#[derive(Deserialize, Tsify)]
pub struct Asker {
    /// Which helper it is, from 1.
    place: usize,
    /// The job whose table it has.
    job: Option<u32>,
}

impl Asker {
    pub fn has_room_for(&self, table: &Table) -> bool {
        table.rows() * table.inputs().len() <= MOST_CELLS / self.place.max(1)
    }

    pub fn errand(&self, job: u32, table: &Table, work: &Work) -> Result<Ts<Errand>, JsError> {
        let table = (self.job != Some(job)).then(|| packed(table)).transpose()?;
        Ok(Errand { job, table: table.map(Bulk), work: Bulk(packed(work)?) }.into_ts()?)
    }
}

#[derive(Serialize, Tsify)]
pub struct Errand {
    job: u32,
    /// Unless the helper has it.
    table: Option<Bytes>,
    work: Bytes,
}

#[wasm_bindgen]
pub struct Helper(Arc<Table>);

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Arc::new(unpacked(table)?)))
    }

    /// To the end, however long that takes. To cancel, end the worker.
    pub fn run(&self, work: &[u8]) -> Result<Ts<Delivery>, JsError> {
        let delivery = match unpacked(work)? {
            Work::Trials(errand) => Delivery::Trials(errand.run(self.0.clone())),
            Work::Fold { fold, settings, class_weights, sums } => {
                let options = Options {
                    class_weights,
                    sums,
                    ..Options::from_settings(&checked(&settings.into_ts()?)?)
                };
                let folds = Folds::deal(&self.0, &self.0.all_rows(), options.seed).ok();
                Delivery::Fold(fold, folds.and_then(|folds| folds.help(fold, &self.0, &options)))
            }
        };
        Ok(delivery.into_ts()?)
    }
}
