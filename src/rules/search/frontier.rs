//! The best list found of each size.

use crate::rules::crisp::list::List;
use crate::rules::inputs::Inputs;

pub struct Entry {
    pub list: List,
    pub size: usize,
    pub errors: f64,
}

/// In rising size and falling errors, starting with a list of no units.
pub struct Frontier(Vec<Entry>);

impl Frontier {
    pub fn new(empty: List, inputs: &Inputs) -> Self {
        Self(vec![Entry { size: 0, errors: empty.errors(inputs), list: empty }])
    }

    /// Keeps the list unless another is as small and as accurate, and tells whether it did.
    pub fn offer(&mut self, list: &List, inputs: &Inputs) -> bool {
        let (size, errors) = (list.size(), list.errors(inputs));
        let is_best = !self.0.iter().any(|entry| entry.size <= size && entry.errors <= errors);
        if is_best {
            self.0.retain(|entry| entry.size < size || entry.errors < errors);
            let position = self.0.partition_point(|entry| entry.size < size);
            self.0.insert(position, Entry { list: list.clone(), size, errors });
        }
        is_best
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn fewest_errors(&self) -> f64 {
        self.0[self.0.len() - 1].errors
    }

    /// The best list when a condition costs as much as `price` errors.
    pub fn best_at(&self, price: f64) -> &List {
        &self.0[cheapest(&self.0, |entry| entry.errors + price * entry.size as f64)].list
    }
}

/// The position of the entry with the least cost, and of equals the first.
pub fn cheapest(entries: &[Entry], cost: impl Fn(&Entry) -> f64) -> usize {
    let costs: Vec<f64> = entries.iter().map(cost).collect();
    (0..costs.len()).fold(0, |best, at| if costs[at] < costs[best] { at } else { best })
}
