//! Counting right and wrong answers, class by class.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Confusion {
    /// `counts[actual][answered]`
    pub counts: Vec<Vec<usize>>,
    /// The share of right answers; none without rows.
    pub accuracy: Option<f64>,
}

impl Confusion {
    /// Tallies pairs of the actual and the answered class.
    pub fn tally(classes: usize, answers: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut counts = vec![vec![0; classes]; classes];
        let (mut right, mut rows) = (0_u32, 0_u32);
        for (actual, answered) in answers {
            counts[actual][answered] += 1;
            right += u32::from(actual == answered);
            rows += 1;
        }
        Self { counts, accuracy: (rows > 0).then(|| f64::from(right) / f64::from(rows)) }
    }
}
