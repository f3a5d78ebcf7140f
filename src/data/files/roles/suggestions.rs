//! Roles to offer someone who has chosen none. Loading applies only the roles that it is given, so
//! that saved choices keep their meaning when these guesses improve.

use super::doubts::{FEWEST_ROWS_FOR_IDS, last_word, means_id, reason_to_leave_out};
use super::groups;
use crate::data::files::columns::ReadColumn;
use crate::data::files::{Columns, MOST_CATEGORIES, Roles, Sheet, Type, Use};

/// Names that stand for an ID without saying so.
const PEOPLE: [&str; 3] = ["patient", "subject", "participant"];
/// Trying a column can take a pass over the file.
const MOST_TRIED: usize = 4;
/// Fewer repeats are more likely slips, and leak too little to give up even shares of the classes.
const LEAST_REPEATS: f64 = 0.05;

impl Columns {
    /// The last column that is neither an ID nor free text, and is filled in at least half the
    /// rows if any such is.
    pub fn likely_target(&self) -> Option<&str> {
        let is_usable = |c: &&ReadColumn| !c.values.is_empty() && reason_to_leave_out(c).is_none();
        let is_filled =
            |c: &&ReadColumn| 2 * c.values.iter().filter(|v| !v.is_nan()).count() >= self.rows;
        let mut usable = self.all.iter().filter(is_usable);
        let column = usable.clone().rfind(is_filled).or_else(|| usable.next_back())?;
        Some(&column.reading.name)
    }

    /// The first column of IDs that come again, as a patient's does with each visit. With such rows
    /// on both sides of a split, the held-out accuracy would flatter. Given roles are respected.
    pub fn likely_group(&self, sheet: &Sheet, roles: &Roles) -> Option<&str> {
        let uses = self.uses(sheet, roles).ok()?;
        let is_free = |&at: &usize| {
            matches!(uses[at], Use::Input | Use::Identifier | Use::FreeText)
                && !roles.keep.iter().any(|name| sheet.column(name) == Ok(at))
        };
        let candidates = (0..self.all.len()).filter(|&at| could_be_ids(&self.all[at]));
        let found = candidates.filter(is_free).take(MOST_TRIED).find(|&at| self.repeats(sheet, at));
        found.map(|at| self.all[at].reading.name.as_str())
    }

    fn repeats(&self, sheet: &Sheet, column: usize) -> bool {
        let ReadColumn { reading, values, .. } = &self.all[column];
        // So many categories have no codes of their own.
        let mut ids = match reading.categories().len() > MOST_CATEGORIES {
            true => groups(sheet, column, 0..self.rows).map(|ids| ids.values).unwrap_or_default(),
            false => values.clone(),
        };
        ids.retain(|id| id.is_finite());
        let rows = ids.len();
        ids.sort_unstable_by(f64::total_cmp);
        ids.dedup();
        ids.len() > FEWEST_ROWS_FOR_IDS && (rows - ids.len()) as f64 >= LEAST_REPEATS * rows as f64
    }
}

fn could_be_ids(ReadColumn { reading, values, .. }: &ReadColumn) -> bool {
    let is_person = PEOPLE.iter().any(|word| word.eq_ignore_ascii_case(&reading.name));
    (is_person || means_id(last_word(&reading.name)))
        && reading.kind() != Type::Date
        && values.iter().all(|value| !value.is_finite() || value.fract() == 0.0)
}
