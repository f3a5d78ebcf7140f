//! A run that the page drives, with the one before it.

use super::settings::{Pairs, checked};
use super::snapshot::{Snapshot, View};
use crate::data::{Column, Kind, Table};
use crate::mlp::WeightId;
use crate::train::{Checked, Run, Stop};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Halt {
    message: String,
    problem: bool,
}

fn halt(stop: Option<Stop>) -> Result<Option<Ts<Halt>>, JsError> {
    let halt = stop.map(|stop| Halt { message: stop.to_string(), problem: stop.is_problem() });
    Ok(halt.map(|halt| halt.into_ts()).transpose()?)
}

#[wasm_bindgen]
pub struct Session {
    run: Run,
    /// The last run that held any work. It is drawn as a ghost, and can be brought back.
    previous: Option<Run>,
    /// Whether points or weights were changed by hand in this run.
    edited: bool,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Pairs>) -> Result<Self, JsError> {
        Ok(Self { run: Run::new(checked(&settings)?)?, previous: None, edited: false })
    }

    /// A run on the caller's own rows: each has `inputs` numbers and then its target, which is
    /// the index of one of `classes`, or a number if there are none.
    #[wasm_bindgen(js_name = onRows)]
    pub fn on_rows(
        settings: Ts<Pairs>,
        rows: &[f64],
        inputs: usize,
        classes: Vec<String>,
    ) -> Result<Self, JsError> {
        let values = |column| rows.iter().skip(column).step_by(inputs + 1).copied().collect();
        let columns =
            (0..inputs).map(|input| Column::numbers(&format!("x{}", input + 1), values(input)));
        let kind = if classes.is_empty() { Kind::Number } else { Kind::Category(classes) };
        let target = Column { kind, ..Column::numbers("target", values(inputs)) };
        let run = Run::on(Table::new(columns.collect(), target)?, checked(&settings)?)?;
        Ok(Self { run, previous: None, edited: false })
    }

    /// Returns whether a run with work in it had to be set aside.
    pub fn apply(&mut self, settings: Ts<Pairs>) -> Result<bool, JsError> {
        let settings = checked(&settings)?;
        if self.run.can_continue_with(&settings) {
            self.run.apply(settings)?;
            return Ok(false);
        }
        self.restart(settings)
    }

    /// Returns whether a run with work in it was set aside.
    pub fn reset(&mut self) -> Result<bool, JsError> {
        self.restart(self.run.settings().clone())
    }

    fn restart(&mut self, settings: Checked) -> Result<bool, JsError> {
        let next = self.run.restarted(settings)?;
        let old = std::mem::replace(&mut self.run, next);
        let loses_points = old.rows().has_drawn_points() && !self.run.rows().has_drawn_points();
        let has_work =
            std::mem::take(&mut self.edited) || old.trainer.has_started() || loses_points;
        if has_work {
            self.previous = Some(old);
        }
        Ok(has_work)
    }

    /// Swaps in the previous run, and returns its settings.
    pub fn undo(&mut self) -> Result<Ts<Pairs>, JsError> {
        if let Some(previous) = &mut self.previous {
            std::mem::swap(previous, &mut self.run);
            self.edited = true;
        }
        Ok(Pairs::of(self.run.settings()).into_ts()?)
    }

    #[wasm_bindgen(getter)]
    pub fn epoch(&self) -> f64 {
        self.run.trainer.epoch() as f64
    }

    #[wasm_bindgen(js_name = presentPattern)]
    pub fn present_pattern(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        halt(self.run.trainer.present(1))
    }

    /// Trains towards an epoch for a fraction of a millisecond, or for one batch if that is longer.
    #[wasm_bindgen(js_name = trainTowards)]
    pub fn train_towards(&mut self, epoch: f64) -> Result<Option<Ts<Halt>>, JsError> {
        const WEIGHT_VISITS: usize = 400_000;
        const VISITS_A_PATTERN_COSTS_ANYWAY: usize = 100;
        let cost = self.run.network().weight_count() + VISITS_A_PATTERN_COSTS_ANYWAY;
        halt(self.run.trainer.train_within(epoch as u64, WEIGHT_VISITS.div_ceil(cost)))
    }

    #[wasm_bindgen(js_name = catchOverflow)]
    pub fn catch_overflow(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        halt(self.run.trainer.catch_overflow())
    }

    pub fn snapshot(&self, view: Ts<View>) -> Result<Ts<Snapshot>, JsError> {
        Ok(Snapshot::new(&self.run, self.previous.as_ref(), self.edited, &view.to_rust()?)
            .into_ts()?)
    }

    /// Adds a point where the view's plane has (x, y). On a curve, y is its target.
    #[wasm_bindgen(js_name = addPoint)]
    pub fn add_point(&mut self, view: Ts<View>, x: f64, y: f64, class: u8) -> Result<(), JsError> {
        let plane = view.to_rust()?.plane(&self.run);
        let inputs: Vec<f64> = plane.row_at(x, y).collect();
        self.edited = true;
        Ok(self.run.edit_rows(|rows| rows.add(&inputs, plane.up.map_or(y, |_| class.into())))?)
    }

    #[wasm_bindgen(js_name = removePoint)]
    pub fn remove_point(&mut self, row: usize) -> Result<(), JsError> {
        self.edited = true;
        Ok(self.run.edit_rows(|rows| {
            rows.remove(|other| other == row);
            Ok(())
        })?)
    }

    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(&mut self, id: Ts<WeightId>, value: f32) -> Result<(), JsError> {
        self.run.set_weights(&[(id.to_rust()?, value)])?;
        self.edited = true;
        Ok(())
    }

    pub fn freeze(&mut self, id: Ts<WeightId>, frozen: bool) -> Result<(), JsError> {
        self.edited = true;
        Ok(self.run.freeze(id.to_rust()?, frozen)?)
    }

    /// Layer by layer and unit by unit, with each unit's bias first.
    pub fn weights(&self) -> Vec<f32> {
        let network = self.run.network();
        network.weight_ids().map(|id| network[id]).collect()
    }
}
