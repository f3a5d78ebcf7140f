//! How well a run's network does, and what it answers.

use super::Run;
use crate::data::{Confusion, Patterns, Role};
use crate::mlp::Pass;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Measures {
    pub rows: usize,
    /// The mean over the patterns; none without rows.
    pub error: Option<f64>,
    /// None when the target is a number.
    pub confusion: Option<Confusion>,
}

impl Measures {
    pub fn accuracy(&self) -> Option<f64> {
        self.confusion.as_ref()?.accuracy
    }
}

impl Run {
    pub fn score(&self, role: Role) -> Measures {
        let (table, patterns) = (self.rows().table(), self.trainer.patterns(role));
        let confusion = (!table.classes().is_empty()).then(|| {
            let actual = self.rows().of(role).into_iter().map(|row| table.class_of(row));
            let answered = self.answers(patterns).into_iter().map(|class| class as usize);
            Confusion::tally(table.classes().len(), actual.zip(answered))
        });
        let error = self.network().mean_error(patterns, &mut Pass::new(self.network()));
        Measures { rows: patterns.len(), error, confusion }
    }

    /// The answer for a row of inputs: a number in the target's units, or the index of a class.
    /// Inputs that are NaN, or left off the end, count as missing.
    pub fn predict(&self, row: &[f64]) -> f64 {
        self.answers(&self.encoder().unlabelled([row.iter().copied()]))[0]
    }

    fn answers(&self, patterns: &Patterns) -> Vec<f64> {
        let mut answers = Vec::with_capacity(patterns.len());
        self.network().for_each_output(patterns, |y| answers.push(self.encoder().answer(y)));
        answers
    }
}
