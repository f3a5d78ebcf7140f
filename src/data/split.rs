//! Dividing rows into training, validation and test sets.

use super::Table;
use super::random::{self, Purpose};
use rand::seq::SliceRandom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Training,
    Validation,
    Test,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Training, Self::Validation, Self::Test];
}

/// Gives each row a role, holding out the given percentages of every class.
///
/// Counts round down and a class always keeps one training row, so a held-out set can be empty.
pub fn split(table: &Table, validation: u32, test: u32, seed: u32) -> Vec<Role> {
    let mut random = random::stream(seed, Purpose::Split);
    let mut classes = vec![Vec::new(); table.classes().len().max(1)];
    (0..table.rows()).for_each(|row| classes[table.class_of(row)].push(row));

    let mut roles = vec![Role::Training; table.rows()];
    for mut rows in classes {
        rows.shuffle(&mut random);
        let share = |percent: u32| (rows.len() as u64 * u64::from(percent) / 100) as usize;
        let spare = rows.get(1..).unwrap_or_default();
        // From opposite ends, so that changing one share leaves the other set as it was.
        spare.iter().take(share(validation)).for_each(|&row| roles[row] = Role::Validation);
        spare.iter().rev().take(share(test)).for_each(|&row| roles[row] = Role::Test);
    }
    roles
}

/// Deals `rows` into folds of even size, each with its share of every class.
pub fn folds(table: &Table, rows: &[usize], count: usize, seed: u32) -> Vec<Vec<usize>> {
    let mut rows = rows.to_vec();
    rows.shuffle(&mut random::stream(seed, Purpose::Split));
    let classes = 0..table.classes().len().max(1);
    let by_class =
        classes.flat_map(|class| rows.iter().filter(move |&&row| table.class_of(row) == class));
    let mut folds = vec![Vec::new(); count];
    by_class.enumerate().for_each(|(place, &row)| folds[place % count].push(row));
    folds
}

pub fn rows_in(roles: &[Role], role: Role) -> Vec<usize> {
    (0..roles.len()).filter(|&row| roles[row] == role).collect()
}
