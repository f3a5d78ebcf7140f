//! A run's error curves as CSV.

use crate::data::Role;
use crate::train::History;
use std::collections::BTreeMap;

/// A row for each epoch that any curve has kept. A cell is empty where its own curve has not.
pub fn error_curves(history: &History) -> String {
    let mut rows: BTreeMap<u64, [String; 3]> = BTreeMap::new();
    for role in Role::ALL {
        for (epoch, error) in history.curve(role).points() {
            rows.entry(epoch).or_default()[role as usize] = error.to_string();
        }
    }
    let lines = rows.iter().map(|(epoch, errors)| format!("{epoch},{}\n", errors.join(",")));
    format!("epoch,training,validation,test\n{}", lines.collect::<String>())
}
