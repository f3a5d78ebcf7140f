//! The accuracy of the whole procedure on rows that it has not seen.

use super::{RulesError, check_task, find_rules};
use crate::data::{self, Confusion, Table};

const FOLDS: usize = 10;

/// Plans ten folds, each with its share of every class, or one a row if there are fewer rows.
pub fn cross_validate(
    table: &Table,
    rows: &[usize],
    seed: u32,
) -> Result<CrossValidation, RulesError> {
    check_task(table, rows)?;
    if rows.len() == 1 {
        return Err(RulesError::OneRow);
    }
    Ok(CrossValidation::with_folds(data::folds(table, rows, FOLDS.min(rows.len()), seed), seed))
}

/// Works one fold a call, so that the caller can show progress, or drop it to cancel.
#[derive(Clone, Debug)]
pub struct CrossValidation {
    folds: Vec<Vec<usize>>,
    seed: u32,
    /// The size of the set recommended in each fold that is done.
    sizes: Vec<usize>,
    /// The actual and the answered class of each row held out so far.
    answers: Vec<(usize, usize)>,
}

impl CrossValidation {
    /// Each fold lists the rows that it holds out. It learns from those of the other folds.
    pub fn with_folds(folds: Vec<Vec<usize>>, seed: u32) -> Self {
        Self { folds, seed, sizes: Vec::new(), answers: Vec::new() }
    }

    /// Learns and recommends a set without the next fold, and tries it on that fold. Gives the
    /// confusion over all folds once none is left. `table` is the one that the folds were dealt from.
    pub fn advance(&mut self, table: &Table) -> Result<Option<Confusion>, RulesError> {
        let fold = self.sizes.len();
        if let Some(held_out) = self.folds.get(fold) {
            let seed = self.seed.wrapping_mul(FOLDS as u32).wrapping_add(fold as u32);
            let findings = find_rules(table, &self.rows_outside(fold, table), seed)?;
            let set = &findings.sets[findings.recommended];
            self.sizes.push(set.conditions());
            for &row in held_out {
                let cells: Vec<f64> = table.row(row).collect();
                self.answers.push((table.class_of(row), set.classify(&cells)));
            }
        }
        let is_done = self.sizes.len() == self.folds.len();
        Ok(is_done.then(|| Confusion::tally(table.classes().len(), self.answers.iter().copied())))
    }

    /// The share of the folds that are done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.sizes.len() as f64 / self.folds.len() as f64
    }

    /// The conditions of the set recommended in each fold that is done.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// In the table's order.
    fn rows_outside(&self, fold: usize, table: &Table) -> Vec<usize> {
        let mut is_outside = vec![false; table.rows()];
        for (other, rows) in self.folds.iter().enumerate() {
            rows.iter().for_each(|&row| is_outside[row] = other != fold);
        }
        (0..table.rows()).filter(|&row| is_outside[row]).collect()
    }
}
