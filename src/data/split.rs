//! Dividing rows into training, validation and test sets.

use super::Table;
use super::random::{self, Purpose, Random};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Role {
    Training,
    Validation,
    Test,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Training, Self::Validation, Self::Test];
}

/// Gives each row a role, holding out the given percentages of every class, or else of the
/// table's groups, which stay whole.
///
/// Counts round down and a class always keeps one training row, so a held-out set can be empty.
pub fn split(table: &Table, validation: u32, test: u32, seed: u32) -> Vec<Role> {
    let mut random = random::stream(seed, Purpose::Split);
    let leaders = leaders(table);
    let mut classes = vec![Vec::new(); table.classes().len().max(1)];
    let class_of = |row| if table.groups().is_some() { 0 } else { table.class_of(row) };
    let rows = (0..table.rows()).filter(|&row| leaders[row] == row);
    rows.for_each(|row| classes[class_of(row)].push(row));

    let mut roles = vec![Role::Training; table.rows()];
    for rows in classes {
        let rows = shuffled(&rows, &mut random);
        let share = |percent: u32| (rows.len() as u64 * u64::from(percent) / 100) as usize;
        let spare = rows.get(1..).unwrap_or_default();
        // From opposite ends, so that changing one share leaves the other set as it was.
        spare.iter().take(share(validation)).for_each(|&row| roles[row] = Role::Validation);
        spare.iter().rev().take(share(test)).for_each(|&row| roles[row] = Role::Test);
    }
    leaders.into_iter().map(|leader| roles[leader]).collect()
}

fn shuffled(rows: &[usize], random: &mut Random) -> Vec<usize> {
    let mut order: Vec<u32> = (0..rows.len() as u32).collect();
    random::shuffle(&mut order, random);
    order.into_iter().map(|place| rows[place as usize]).collect()
}

/// For each row, the first row of its group.
fn leaders(table: &Table) -> Vec<usize> {
    let mut firsts = BTreeMap::new();
    let leader = |row: usize| match table.groups().map(|groups| groups.values[row]) {
        Some(group) if !group.is_nan() => *firsts.entry(group.to_bits()).or_insert(row),
        _ => row,
    };
    (0..table.rows()).map(leader).collect()
}

/// Deals `rows` into folds of even size, each with its share of every class, as far as the table's
/// groups allow.
pub fn folds(table: &Table, rows: &[usize], count: usize, seed: u32) -> Vec<Vec<usize>> {
    let rows = shuffled(rows, &mut random::stream(seed, Purpose::Split));
    if let Some(groups) = table.groups() {
        return grouped_folds(table, &groups.values, &rows, count);
    }
    let classes = 0..table.classes().len().max(1);
    let by_class =
        classes.flat_map(|class| rows.iter().filter(move |&&row| table.class_of(row) == class));
    let mut folds = vec![Vec::new(); count];
    by_class.enumerate().for_each(|(place, &row)| folds[place % count].push(row));
    folds
}

/// The largest group first, each to the fold that has the fewest rows of its classes.
fn grouped_folds(table: &Table, groups: &[f64], rows: &[usize], count: usize) -> Vec<Vec<usize>> {
    let (mut members, mut places) = (Vec::<Vec<usize>>::new(), BTreeMap::new());
    for &row in rows {
        let place = match groups[row] {
            group if group.is_nan() => members.len(),
            group => *places.entry(group.to_bits()).or_insert(members.len()),
        };
        members.resize(members.len().max(place + 1), Vec::new());
        members[place].push(row);
    }
    members.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut folds = vec![Vec::new(); count];
    let mut tallies = vec![vec![0_usize; table.classes().len().max(1)]; count];
    for group in members {
        let crowding = |fold: usize| {
            let alike = group.iter().map(|&row| tallies[fold][table.class_of(row)] as u64);
            (alike.sum::<u64>(), folds[fold].len())
        };
        let fold = (0..count).min_by_key(|&fold| crowding(fold)).unwrap_or(0);
        group.iter().for_each(|&row| tallies[fold][table.class_of(row)] += 1);
        folds[fold].extend(group);
    }
    folds
}

pub fn rows_in(roles: &[Role], role: Role) -> Vec<usize> {
    (0..roles.len()).filter(|&row| roles[row] == role).collect()
}
