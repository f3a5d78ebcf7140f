//! Lending out the folds of the rules' cross-validation.

use super::RulesSession;
use crate::errands::{Asker, Delivery, Errand, Work};
use crate::settings::Pairs;
use glassnet::rules::Options;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RulesSession {
    /// The folds do not depend on the search of all rows, so they may be lent while that runs.
    pub fn lend(&mut self, asker: Ts<Asker>) -> Result<Option<Ts<Errand>>, JsError> {
        let (asker, mut tasks) = (asker.to_rust()?, self.bench.fold_tasks.lock());
        let Some(fold) = tasks.lend(asker.has_room_for(&self.bench.table).into()).next() else {
            return Ok(None);
        };
        let Options { class_weights, sums, .. } = self.bench.options.clone();
        let work = Work::Fold { fold, settings: Pairs::of(&self.settings), class_weights, sums };
        asker.errand(tasks.id(), &self.bench.table, &work).map(Some)
    }

    pub fn deliver(&mut self, job: u32, delivery: Ts<Delivery>) -> Result<(), JsError> {
        let mut tasks = self.bench.fold_tasks.lock();
        if let Delivery::Fold(fold, Some(findings)) = delivery.to_rust()?
            && tasks.id() == job
        {
            tasks.deliver(fold, findings);
        }
        Ok(())
    }
}
