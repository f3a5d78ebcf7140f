//! Lending out the trials of a session's studies.

use super::Session;
use crate::errands::{Asker, Delivery, Errand, Work};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Session {
    pub fn lend(&mut self, asker: Ts<Asker>) -> Result<Option<Ts<Errand>>, JsError> {
        let asker = asker.to_rust()?;
        if !asker.has_room_for(self.run().rows().table()) {
            return Ok(None);
        }
        let lent = self.studies.series().find_map(|series| Some((series.lend()?, series.trials())));
        lent.map(|(errand, trials)| {
            asker.errand(trials.tasks.id(), trials.basis.rows().table(), &Work::Trials(errand))
        })
        .transpose()
    }

    pub fn deliver(&mut self, job: u32, delivery: Ts<Delivery>) -> Result<(), JsError> {
        let mut tasks = self.studies.series().map(|series| &mut series.trials().tasks);
        if let (Some(tasks), Delivery::Trials(outcomes)) =
            (tasks.find(|tasks| tasks.id() == job), delivery.to_rust()?)
        {
            outcomes.into_iter().for_each(|(trial, outcome)| tasks.deliver(trial, outcome));
        }
        Ok(())
    }
}
