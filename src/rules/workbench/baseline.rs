//! What an ordinary MLP gets on the same folds, so that the price of readability is plain.

use super::Folds;
use crate::data::{Confusion, Table};
use crate::mlp::{Function, Loss, Method};
use crate::rules::job::Pulse;
use crate::train::{Run, RunError, Settings};

/// Each fold's network sees about this many patterns,
const PATTERNS: usize = 100_000;
/// in no fewer and no more epochs than these.
const EPOCHS: (usize, usize) = (5, 200);
const PATTERNS_A_BEAT: usize = 512;

/// The held-out answers of a network with 16 tanh units, trained by Adam with weight decay.
pub async fn baseline(
    table: &Table,
    folds: &Folds,
    seed: u32,
    pulse: &Pulse,
) -> Result<Confusion, RunError> {
    let mut answers = Vec::new();
    for (fold, held_out) in folds.0.iter().enumerate() {
        let rows = folds.outside(fold, table);
        let settings = Settings {
            hidden: vec![16],
            output: Function::Softmax,
            loss: Loss::CrossEntropy,
            rule: Method::Adam,
            rate: 0.01,
            batch: 32,
            // The fewer the rows, the more the weights must be held back.
            decay: (1.0 / rows.len() as f64).min(1.0),
            validation: 0,
            seed,
            ..Settings::default()
        };

        let mut run = Run::on(table.select(&rows), settings.check()?)?;
        let epochs = PATTERNS.div_ceil(rows.len().max(1)).clamp(EPOCHS.0, EPOCHS.1) as u64;
        while run.trainer.epoch() < epochs {
            if run.trainer.train_within(epochs, PATTERNS_A_BEAT).is_some() {
                break;
            }
            pulse.aside(fold, folds.0.len()).reach(run.trainer.position() / epochs as f64);
            pulse.beat().await;
        }
        for &row in held_out {
            let answer = run.predict(&table.row(row).collect::<Vec<_>>());
            answers.push((table.class_of(row), answer as usize));
        }
    }
    Ok(Confusion::tally(table.classes().len(), answers))
}
