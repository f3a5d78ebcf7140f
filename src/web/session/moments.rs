//! Sending a moment of the run, opening one, and going back to one.

use super::Session;
use super::source::source_of;
use crate::settings::{Pairs, checked};
use crate::tables;
use glassnet::train::{Moment, Script, Timeline};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRecord {
    /// Those that the run began with.
    settings: Pairs,
    script: Script,
    is_slow: bool,
    holds_rows: bool,
}

#[wasm_bindgen]
impl Session {
    pub fn record(&self) -> Result<Ts<RunRecord>, JsError> {
        let (timeline, script) = (self.timeline(), self.timeline().script());
        let record = RunRecord {
            settings: Pairs::of(timeline.origin().settings()),
            is_slow: timeline.is_slow_to_replay(),
            holds_rows: script.holds_rows(),
            script,
        };
        Ok(record.into_ts()?)
    }

    /// What lets [`Session::open`] skip the replay.
    pub fn state(&self) -> Option<Vec<u8>> {
        self.timeline().state()
    }

    /// Begins a replay. Returns whether a run with work in it was set aside.
    pub fn open(
        &mut self,
        settings: Ts<Pairs>,
        script: Ts<Script>,
        state: Option<Vec<u8>>,
    ) -> Result<bool, JsError> {
        let settings = checked(&settings)?;
        let mut timeline =
            Timeline::from_script(&*tables::table(&settings)?, &settings, &script.to_rust()?)?;
        if let Some(state) = state {
            timeline.skip_ahead(&state);
        }
        self.has_travelled = true;
        Ok(self.replace(timeline, source_of(&settings)?))
    }

    /// Heads for the end of an epoch, earlier or later, within what the run has done.
    pub fn rewind(&mut self, epoch: f64) -> Result<(), JsError> {
        let is_last = epoch as u64 >= self.timeline().end().epoch;
        Ok(self.race.head_for(if is_last {
            self.timeline().end()
        } else {
            Moment::after(epoch as u64)
        })?)
    }

    /// Ends a replay where it has got to.
    pub fn stay(&mut self) {
        self.race.with_leader(Timeline::stay);
    }
}
