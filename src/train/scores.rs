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
    /// The root of the mean squared miss, in the target's own units. None for classes.
    pub miss: Option<f64>,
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
        let miss = (confusion.is_none() && !patterns.is_empty()).then(|| {
            let actual = self.rows().of(role).into_iter().map(|row| table.target().values[row]);
            let squares = actual.zip(self.answers(patterns)).map(|(d, y)| (d - y) * (d - y));
            (squares.sum::<f64>() / patterns.len() as f64).sqrt()
        });
        Measures { rows: patterns.len(), error, confusion, miss }
    }

    /// The training error of always answering with the mean target: what learning has to beat.
    pub fn error_of_guessing(&self) -> f64 {
        let (network, patterns) = (self.network(), self.trainer.patterns(Role::Training));
        let (loss, function) = (network.loss(), network.output_activation().function);
        let count = patterns.len().max(1) as f64;
        let of_unit = |unit: usize| {
            let targets = (0..patterns.len()).map(move |pattern| patterns.get(pattern).1[unit]);
            let mean = (targets.clone().map(f64::from).sum::<f64>() / count) as f32;
            targets.map(|d| f64::from(loss.of_unit(function, d, mean))).sum::<f64>()
        };
        (0..patterns.outputs()).map(of_unit).sum::<f64>() / count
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
