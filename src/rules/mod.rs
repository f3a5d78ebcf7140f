//! C-MLP2LN: a network is grown unit by unit, made logical, and read as rules.
//!
//! Start from [`find_rules`], which gives a [`RuleSet`] of each size and recommends one.

// The method, in the order of its work: columns become `inputs`, a `soft` unit is trained on them
// and made `crisp`, and the `search` repeats that until more units stop paying. `slides` trains the
// same units by the lecture's own stages.
mod crisp;
mod inputs;
mod search;
mod slides;
mod soft;

// What it finds: a `set` of rules to apply, score, edit and print.
mod set;

// What is worked out about the rules afterwards, a `job` at a time.
mod job;
mod workbench;

pub use crisp::network::{LUnit, Link, LogicalNetwork, NetworkInput, RUnit};
pub use job::{Job, Pulse};
pub use search::{Findings, Options, RulesError, find_rules, search};
pub use set::{
    Category, Comparison, EditError, Feature, FuzzyRules, Interval, Rule, RuleSet, Score,
    SpellingError, Tally, Term, Test, deviations, spell_cell, typed_case,
};
pub use slides::{Recording, Schedule, Shape, Slides, Stage, StageKind, Truths};
pub use workbench::{
    CAUTIONS, FoldTasks, Folds, Interest, Pending, Task, Validation, Workbench, baseline,
    cautious_networks, cross_validate, cross_validate_with_help, equivalent_sets,
};
