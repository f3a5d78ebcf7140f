//! Where every session in the worker gets its table.

use super::settings::{Pairs, checked};
use glassnet::data::{DataSet, Sample, Table};
use glassnet::train::Checked;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The latest table of a data set, and the sample that it is if the set is generated.
struct Kept {
    data: DataSet,
    sample: Option<Sample>,
    table: Rc<Table>,
}

thread_local! {
    static TABLES: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) };
}

fn kept(data: DataSet, sample: Option<Sample>) -> Option<Rc<Table>> {
    let is_it = |kept: &&Kept| (kept.data, kept.sample) == (data, sample);
    TABLES.with_borrow(|tables| tables.iter().find(is_it).map(|kept| kept.table.clone()))
}

pub fn keep(data: DataSet, sample: Option<Sample>, table: Rc<Table>) {
    TABLES.with_borrow_mut(|tables| {
        tables.retain(|kept| kept.data != data);
        tables.push(Kept { data, sample, table });
    });
}

/// The table that the settings name: generated, bundled or the user's own. Await the worker's
/// `provideTable` first, or a set that is fetched on demand is an error.
///
/// Equal settings give another table once the user opens another file, so ask each time that
/// settings are applied, and compare with [`Rc::ptr_eq`]. Until a file is opened, the user's own
/// table has no rows. Its target may be a number.
pub fn table(settings: &Checked) -> Result<Rc<Table>, JsError> {
    let (data, sample) = (settings.data, settings.data.is_generated().then(|| settings.points()));
    match kept(data, sample) {
        Some(table) => Ok(table),
        None if data.is_stored() => Err(JsError::new("The data set has not been loaded.")),
        None => {
            let table = Rc::new(data.table(settings.points()));
            keep(data, sample, table.clone());
            Ok(table)
        }
    }
}

/// The name of the set whose file must be fetched before these settings have a table.
#[wasm_bindgen(js_name = wantedFile)]
pub fn wanted_file(settings: Ts<Pairs>) -> Result<Option<String>, JsError> {
    let data = checked(&settings)?.data;
    Ok((data.is_stored() && kept(data, None).is_none()).then(|| <&str>::from(data).into()))
}

#[wasm_bindgen(js_name = supplyFile)]
pub fn supply_file(settings: Ts<Pairs>, text: &str) -> Result<(), JsError> {
    let table = DataSet::table_in(text).ok_or_else(|| JsError::new("its file is damaged"))?;
    keep(checked(&settings)?.data, None, Rc::new(table));
    Ok(())
}

pub fn packed(value: &impl serde::Serialize) -> Result<Vec<u8>, JsError> {
    postcard::to_allocvec(value).map_err(|error| JsError::new(&error.to_string()))
}

pub fn unpacked<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, JsError> {
    postcard::from_bytes(bytes).map_err(|error| JsError::new(&error.to_string()))
}

/// Takes the user's table from the module for files.
#[wasm_bindgen(js_name = supplyOwn)]
pub fn supply_own(packed: &[u8]) -> Result<(), JsError> {
    keep(DataSet::Own, None, Rc::new(unpacked(packed)?));
    Ok(())
}
