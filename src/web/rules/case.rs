//! One case for the page: its fields, its answer and the reasons.

use glassnet::chart::Plane;
use glassnet::data::{Kind, Table};
use glassnet::rules::{FuzzyRules, RuleSet, spell_cell, typed_case};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct CaseView {
    row: usize,
    /// Text typed over the row's cells, by column.
    typed: Vec<(usize, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CaseField {
    column: usize,
    title: String,
    text: String,
    categories: Vec<String>,
    is_date: bool,
}

#[derive(Serialize, Tsify)]
pub struct Case {
    /// Of the columns that the rules test.
    fields: Vec<CaseField>,
    /// Where it lies on the plane.
    place: (f64, f64),
    /// The row's own class, unless something has been typed.
    actual: Option<usize>,
    answer: Option<usize>,
    /// One for each rule that was tried. The last is the one that decided.
    reasons: Vec<String>,
    /// Of each class and then of no answer, if the inputs are uncertain.
    chances: Option<Vec<f64>>,
    /// Why the typed text was passed over.
    problem: Option<String>,
}

impl Case {
    pub fn new(
        view: &CaseView,
        set: &RuleSet,
        fuzzy: Option<&FuzzyRules>,
        table: &Table,
        plane: &Plane,
    ) -> Option<Self> {
        let row = view.row.min(table.rows().checked_sub(1)?);
        let typed = typed_case(table, row, &view.typed);
        let problem = typed.as_ref().err().map(ToString::to_string);
        let cells = typed.unwrap_or_else(|_| table.row(row).collect());
        let is_tested = |column: &usize| set.columns().contains(column);
        let field = |column: usize| {
            let input = &table.inputs()[column];
            CaseField {
                column,
                title: input.title(),
                text: spell_cell(table, column, cells[column]),
                categories: input.category_names().to_vec(),
                is_date: input.kind == Kind::Date,
            }
        };
        Some(Self {
            fields: (0..cells.len()).filter(is_tested).map(field).collect(),
            place: (
                cells[plane.across],
                plane.up.map_or(table.target().values[row], |up| cells[up]),
            ),
            actual: view.typed.is_empty().then(|| table.class_of(row)),
            answer: set.classify(&cells),
            reasons: set.reasons(table, &cells),
            chances: fuzzy.map(|fuzzy| fuzzy.chances(&cells)),
            problem,
        })
    }
}
