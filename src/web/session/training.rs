//! The session's work, a moment at a time: training, replays and studies.

use super::Session;
use glassnet::train::{Stop, Timeline};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A fraction of a millisecond, in visits to a weight.
const WORK_A_CALL: usize = 400_000;

#[derive(Serialize, Tsify)]
pub struct Halt {
    lines: Vec<String>,
    problem: bool,
}

fn halt(stop: Option<Stop>) -> Result<Option<Ts<Halt>>, JsError> {
    let halt = stop.map(|stop| Halt { lines: vec![stop.to_string()], problem: stop.is_problem() });
    Ok(halt.map(|halt| halt.into_ts()).transpose()?)
}

impl Session {
    /// Goes on with a replay or a rewind, if one is under way.
    fn travel(&mut self) -> bool {
        let is_travelling = self.timeline().progress().is_some();
        if is_travelling {
            self.arrival = self.race.with_leader(|leader| leader.travel(WORK_A_CALL));
            self.has_travelled = true;
        }
        is_travelling
    }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(getter)]
    pub fn epoch(&self) -> f64 {
        self.run().trainer.epoch() as f64
    }

    #[wasm_bindgen(js_name = presentPattern)]
    pub fn present_pattern(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        if self.travel() {
            return halt(self.arrival.take());
        }
        self.keep_future();
        halt(self.race.with_leader(|leader| leader.present(1)))
    }

    /// Trains towards an epoch for a moment, or for one batch if that is longer. A replay that is
    /// under way is finished first.
    #[wasm_bindgen(js_name = trainTowards)]
    pub fn train_towards(&mut self, epoch: f64) -> Result<Option<Ts<Halt>>, JsError> {
        if self.travel() {
            return halt(self.arrival.take());
        }
        self.keep_future();
        halt(self.race.train_within(epoch as u64, WORK_A_CALL))
    }

    /// Call before showing the run. Gives what has stopped it, or what a link held in vain.
    #[wasm_bindgen(js_name = takeHalt)]
    pub fn take_halt(&mut self) -> Result<Option<Ts<Halt>>, JsError> {
        let stop = self.arrival.take().or_else(|| self.race.with_leader(Timeline::catch_overflow));
        let problems = self.race.with_leader(Timeline::take_problems);
        if problems.is_empty() {
            return halt(stop);
        }
        let lines = problems.into_iter().chain(stop.map(|stop| stop.to_string())).collect();
        Ok(Some(Halt { lines, problem: true }.into_ts()?))
    }

    /// Works for a moment on a replay, a rival that is behind, or a study. Returns false if all is done.
    pub fn study(&mut self) -> bool {
        self.travel() || self.race.catch_up(WORK_A_CALL) || self.studies.advance(WORK_A_CALL)
    }
}
