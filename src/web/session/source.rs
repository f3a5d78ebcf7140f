//! Which table a run stands on, so that a new file begins a new run.

use crate::tables;
use glassnet::data::{DataSet, Table};
use glassnet::train::Checked;
use std::rc::Rc;
use wasm_bindgen::JsError;

/// The table that a run was made from, if it came from a file.
pub type Source = Option<Rc<Table>>;

pub fn source_of(settings: &Checked) -> Result<Source, JsError> {
    let is_from_file = settings.data.is_stored() || settings.data == DataSet::Own;
    is_from_file.then(|| tables::table(settings)).transpose()
}

pub fn is_same(one: &Source, other: &Source) -> bool {
    one.as_ref().map(Rc::as_ptr) == other.as_ref().map(Rc::as_ptr)
}
