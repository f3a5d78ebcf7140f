//! The user's own rules: edited here, or taken from a link or a file.

use super::RulesSession;
use glassnet::rules::{EditError, RuleSet};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RulesSession {
    #[wasm_bindgen(js_name = typeThreshold)]
    pub fn type_threshold(&mut self, rule: usize, test: usize, text: &str) -> Result<(), JsError> {
        self.edit(|set| set.set_threshold(rule, test, |feature| feature.read(text)))
    }

    /// To a short number near `value`, on an axis that spans `span`.
    #[wasm_bindgen(js_name = dragThreshold)]
    pub fn drag_threshold(
        &mut self,
        rule: usize,
        test: usize,
        value: f64,
        span: f64,
    ) -> Result<(), JsError> {
        self.edit(|set| {
            set.set_threshold(rule, test, |feature| Ok(feature.short_near(value, span)))
        })
    }

    #[wasm_bindgen(js_name = removeCondition)]
    pub fn remove_condition(
        &mut self,
        rule: usize,
        test: usize,
        category: Option<usize>,
    ) -> Result<(), JsError> {
        self.edit(|set| set.remove_condition(rule, test, category))
    }

    /// Takes rules that were matched to this table as the user's own.
    pub fn adopt(&mut self, set: Ts<RuleSet>) -> Result<(), JsError> {
        self.take(set.to_rust()?)
    }

    /// Takes the rules of a link as the user's own.
    #[wasm_bindgen(js_name = readRules)]
    pub fn read_rules(&mut self, text: &str) -> Result<(), JsError> {
        self.take(RuleSet::from_spelling(text, &self.bench.table)?)
    }

    #[wasm_bindgen(js_name = useEquivalent)]
    pub fn use_equivalent(&mut self, position: usize) {
        if let Some(set) = self.bench.equivalents.done().and_then(|sets| sets.get(position)) {
            self.replace_own(set.clone());
        }
    }

    #[wasm_bindgen(js_name = swapOwn)]
    pub fn swap_own(&mut self) {
        if self.earlier.is_some() {
            std::mem::swap(&mut self.own, &mut self.earlier);
        }
    }
}

impl RulesSession {
    fn take(&mut self, set: RuleSet) -> Result<(), JsError> {
        /// Several times what the learner ever finds.
        const MOST_SHOWN: usize = 1000;
        if set.conditions().max(set.rules.len()) > MOST_SHOWN {
            return Err(JsError::new(&format!("The page shows at most {MOST_SHOWN} conditions.")));
        }
        self.replace_own(set);
        Ok(())
    }

    fn replace_own(&mut self, set: RuleSet) {
        self.earlier = self.own.replace(set);
    }

    fn edit(
        &mut self,
        change: impl FnOnce(&mut RuleSet) -> Result<(), EditError>,
    ) -> Result<(), JsError> {
        let (mut set, _) = self.shown().ok_or(EditError::NoSuchCondition)?;
        change(&mut set)?;
        match self.own_in_view() {
            Some(_) => self.own = Some(set),
            None => self.replace_own(set),
        }
        self.view.own = true;
        Ok(())
    }
}
