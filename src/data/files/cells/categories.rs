//! Gives each category a code, whatever its case and spacing.

use crate::data::files::{MOST_CATEGORIES, plain};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A category, and the cells that stand for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spellings {
    /// Its commonest spelling, without spaces around it.
    pub name: String,
    /// Every spelling met, exactly as written.
    pub spellings: Vec<String>,
}

#[derive(Default)]
pub struct Categories {
    /// The code of each spelling, and how often it was met.
    by_spelling: HashMap<String, (usize, usize)>,
    by_plain: HashMap<String, usize>,
}

impl Categories {
    pub fn code(&mut self, cell: &str) -> f64 {
        // Such a column cannot be used, so the rest of it need not be held.
        if self.by_plain.len() > MOST_CATEGORIES {
            return 0.0;
        }
        if let Some((code, count)) = self.by_spelling.get_mut(cell) {
            *count += 1;
            return *code as f64;
        }
        let next = self.by_plain.len();
        let code = *self.by_plain.entry(plain(cell)).or_insert(next);
        self.by_spelling.insert(cell.into(), (code, 1));
        code as f64
    }

    /// Recodes `values` so that the order of the rows does not matter: numbers come first, by
    /// size, and then words in alphabetical order.
    pub fn sorted(self, values: &mut [f64]) -> Vec<Spellings> {
        let mut order: Vec<(String, usize)> = self.by_plain.into_iter().collect();
        let size = |name: &str| name.parse().unwrap_or(f64::INFINITY);
        order.sort_by(|(a, _), (b, _)| size(a).total_cmp(&size(b)).then(a.cmp(b)));
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, (_, code))| places[*code] = place);
        recode(values, &places);

        let mut met = vec![Vec::new(); order.len()];
        for (spelling, (code, count)) in self.by_spelling {
            met[places[code]].push((usize::MAX - count, spelling));
        }
        let category = |mut met: Vec<(usize, String)>| {
            met.sort();
            let spellings: Vec<String> = met.into_iter().map(|(_, spelling)| spelling).collect();
            Spellings { name: spellings[0].trim().into(), spellings }
        };
        met.into_iter().map(category).collect()
    }
}

fn recode(values: &mut [f64], places: &[usize]) {
    let codes = values.iter_mut().filter(|code| !code.is_nan());
    codes.for_each(|code| *code = places[*code as usize] as f64);
}

/// Drops the categories that none of `values` has, and recodes them.
pub fn drop_unused(categories: &mut Vec<Spellings>, values: &mut [f64]) {
    let mut used = vec![false; categories.len()];
    values.iter().filter(|code| !code.is_nan()).for_each(|&code| used[code as usize] = true);
    let place = |before: &mut usize, &is_used: &bool| {
        Some(std::mem::replace(before, *before + usize::from(is_used)))
    };
    recode(values, &used.iter().scan(0, place).collect::<Vec<_>>());
    let mut used = used.into_iter();
    categories.retain(|_| used.next() == Some(true));
}
