//! What the page and the exporters are given of a run.

use super::Session;
use super::source::is_same;
use crate::settings::Pairs;
use crate::snapshot::{Snapshot, View};
use crate::tables;
use glassnet::train::walkthrough::Numbers;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Session {
    /// Says what the next snapshots are to show, and begins the rivals and studies that this takes.
    pub fn show(&mut self, view: Ts<View>) -> Result<(), JsError> {
        self.view = view.to_rust()?;
        self.view.moving |= self.timeline().progress().is_some();
        self.studies.follow(self.race.leader().run(), &self.view.studies, self.view.moving);
        Ok(self.race.set_rivals(&self.view.rivals)?)
    }

    pub fn snapshot(&mut self) -> Result<Ts<Snapshot>, JsError> {
        let (studies, has_travelled) =
            (self.studies.report(self.run()), std::mem::take(&mut self.has_travelled));
        let previous = self.previous.as_ref().filter(|old| is_same(&old.1, &self.source));
        let mut snapshot = Snapshot::new(
            &self.race,
            previous.map(|old| old.0.latest()),
            studies,
            &self.view,
            &self.backdrop,
        );
        snapshot.has_branched = std::mem::take(&mut self.has_branched);
        snapshot.can_undo = self.previous.is_some();
        snapshot.settings = has_travelled.then(|| Pairs::of(self.run().settings()));
        Ok(snapshot.into_ts()?)
    }

    /// The present network and one pattern, for the worked example.
    pub fn exercise(&self) -> Result<Ts<Numbers>, JsError> {
        Ok(Numbers::from_run(self.run())?.into_ts()?)
    }

    /// For the exporters in the module for files.
    pub fn packed(&self) -> Result<Vec<u8>, JsError> {
        let run = self.run();
        tables::packed(&(run.network(), run.encoder(), run.rows().table(), run.trainer.history()))
    }

    /// Layer by layer and unit by unit, with each unit's bias first.
    pub fn weights(&self) -> Vec<f32> {
        let network = self.run().network();
        network.weight_ids().map(|id| network[id]).collect()
    }
}
