//! Counting right and wrong answers, class by class.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Confusion {
    /// `counts[actual][answered]`
    pub counts: Vec<Vec<usize>>,
    /// The rows of each class that got no answer.
    pub unanswered: Vec<usize>,
    /// The shares of all rows that were answered rightly, wrongly and not at all; none without rows.
    pub accuracy: Option<f64>,
    pub errors: Option<f64>,
    pub rejections: Option<f64>,
    /// The share of the answers that were right.
    pub reliability: Option<f64>,
    /// The share of each class's rows that were answered rightly.
    pub recalls: Vec<Option<f64>>,
}

impl Confusion {
    /// Tallies pairs of the actual class and the answer, if there was one.
    pub fn tally<Answer: Into<Option<usize>>>(
        classes: usize,
        answers: impl IntoIterator<Item = (usize, Answer)>,
    ) -> Self {
        let (mut counts, mut unanswered) = (vec![vec![0; classes]; classes], vec![0; classes]);
        for (actual, answer) in answers {
            match answer.into() {
                Some(answered) => counts[actual][answered] += 1,
                None => unanswered[actual] += 1,
            }
        }
        let share = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
        let rows_of = |class: usize| counts[class].iter().sum::<usize>() + unanswered[class];
        let rows = (0..classes).map(rows_of).sum();
        let right = (0..classes).map(|class| counts[class][class]).sum();
        let rejected = unanswered.iter().sum();
        Self {
            accuracy: share(right, rows),
            errors: share(rows - right - rejected, rows),
            rejections: share(rejected, rows),
            reliability: share(right, rows - rejected),
            recalls: (0..classes)
                .map(|class| share(counts[class][class], rows_of(class)))
                .collect(),
            counts,
            unanswered,
        }
    }
}
