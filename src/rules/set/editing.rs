//! Changing a rule set by hand.

use super::threshold::shortest_between;
use super::{Comparison, Feature, RuleSet};
use crate::data::dates;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("The rules have no such condition.")]
    NoSuchCondition,
    #[error("A value of {feature} must be a number, and \"{text}\" is not one.")]
    NotANumber { feature: String, text: String },
    #[error("A value of {feature} must be a date such as 2024-02-29, and \"{text}\" is not one.")]
    NotADate { feature: String, text: String },
    #[error("{feature} has no category \"{text}\".")]
    NotACategory { feature: String, text: String },
}

impl Feature {
    /// A short value near one that was pointed at, on an axis that spans `span`.
    pub fn short_near(&self, value: f64, span: f64) -> f64 {
        /// About a pixel.
        const SLACK: f64 = 0.003;
        let value = shortest_between(value - SLACK * span, value + SLACK * span);
        if self.is_date { value.round() } else { value }
    }

    /// The way back from [`Feature::spell`].
    pub fn read(&self, text: &str) -> Result<f64, EditError> {
        let (feature, text) = (self.to_string(), text.trim().to_string());
        match self.is_date {
            true => dates::from_iso(&text).ok_or(EditError::NotADate { feature, text }),
            false => (text.parse().ok().filter(|value: &f64| value.is_finite()))
                .ok_or(EditError::NotANumber { feature, text }),
        }
    }
}

impl RuleSet {
    /// `place` is asked for the new threshold of the test's feature.
    pub fn set_threshold(
        &mut self,
        rule: usize,
        test: usize,
        place: impl FnOnce(&Feature) -> Result<f64, EditError>,
    ) -> Result<(), EditError> {
        let test = self.rules.get_mut(rule).and_then(|rule| rule.of.get_mut(test));
        let test = test.ok_or(EditError::NoSuchCondition)?;
        match &mut test.comparison {
            Comparison::Below(cut) | Comparison::AtLeast(cut) => *cut = place(&test.feature)?,
            _ => return Err(EditError::NoSuchCondition),
        }
        Ok(())
    }

    /// Removes a test, or only one of the categories that it lists. A rule goes with its last test.
    pub fn remove_condition(
        &mut self,
        position: usize,
        test: usize,
        category: Option<usize>,
    ) -> Result<(), EditError> {
        let rule = self.rules.get_mut(position).filter(|rule| test < rule.of.len());
        let rule = rule.ok_or(EditError::NoSuchCondition)?;
        match (&mut rule.of[test].comparison, category) {
            (Comparison::In(listed) | Comparison::NotIn(listed), Some(at)) if listed.len() > 1 => {
                listed.get(at).ok_or(EditError::NoSuchCondition)?;
                listed.remove(at);
            }
            _ => {
                rule.of.remove(test);
                rule.at_least = rule.at_least.min(rule.of.len());
            }
        }
        if rule.of.is_empty() {
            self.rules.remove(position);
        }
        Ok(())
    }
}
