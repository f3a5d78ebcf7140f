//! The page's second WebAssembly module, for files. It is large, so the worker loads it on first
//! use. It shares no memory with the core: a table crosses between them as bytes, in postcard's format.

mod exports;
mod preview;

use glassnet::data::files::{Columns, Loaded, ReadError, ReadOptions, Roles, Sheet};
use preview::Preview;
use serde::Deserialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A tab has far less memory than the command line.
const MOST_BYTES: u64 = 50 << 20;

/// Refuses a file before the page holds a copy of it.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsError> {
    if bytes as u64 > MOST_BYTES { Err(ReadError::TooLarge(MOST_BYTES).into()) } else { Ok(()) }
}

#[derive(Deserialize, Tsify)]
pub struct Choices {
    options: ReadOptions,
    roles: Roles,
    /// Whether the table is for a network, which has a limit of its own.
    network: bool,
}

/// A file that the user is looking over.
#[wasm_bindgen]
pub struct DataFile {
    bytes: Vec<u8>,
    /// A workbook's sheets.
    sheets: Vec<String>,
    /// As it was last read. A change of roles needs no second reading.
    read: Option<(Rc<Sheet>, Result<Columns, ReadError>)>,
}

#[wasm_bindgen]
impl DataFile {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { sheets: Sheet::names_in(&bytes, MOST_BYTES), bytes, read: None }
    }

    pub fn preview(&mut self, choices: Ts<Choices>) -> Result<Ts<Preview>, JsError> {
        let Choices { options, roles, network } = choices.to_rust()?;
        let mut preview = Preview::of_sheets(&self.sheets);
        match self.read(options) {
            Ok((sheet, columns)) => preview.show(sheet, columns, roles, network),
            Err(error) => preview.refuse(&error),
        }
        Ok(preview.into_ts()?)
    }

    pub fn load(&mut self, choices: Ts<Choices>) -> Result<OwnData, JsError> {
        let Choices { options, roles, .. } = choices.to_rust()?;
        let (sheet, columns) = self.read(options)?;
        let loaded = columns.as_ref().map_err(JsError::from)?.load(sheet, &roles)?;
        Ok(OwnData { sheet: sheet.clone(), loaded })
    }
}

impl DataFile {
    fn read(
        &mut self,
        options: ReadOptions,
    ) -> Result<&(Rc<Sheet>, Result<Columns, ReadError>), ReadError> {
        let read = match self.read.take().filter(|(sheet, _)| *sheet.options() == options) {
            Some(read) => read,
            None => {
                let sheet = Sheet::read_within(&self.bytes, options, MOST_BYTES)?;
                let columns = sheet.columns();
                (Rc::new(sheet), columns)
            }
        };
        Ok(self.read.insert(read))
    }
}

/// The user's data in use: its cells as they were written, its table, and how it was read.
#[wasm_bindgen]
pub struct OwnData {
    sheet: Rc<Sheet>,
    loaded: Loaded,
}

#[wasm_bindgen]
impl OwnData {
    /// For the core's `supplyOwn`.
    #[wasm_bindgen(js_name = packedTable)]
    pub fn packed_table(&self) -> Result<Vec<u8>, JsError> {
        postcard::to_allocvec(&self.loaded.table).map_err(|error| JsError::new(&error.to_string()))
    }
}
