//! A sheet of an Excel workbook as comma-separated text, with a line for each of its rows.

mod archive;
mod values;

use crate::data::files::{MOST_COLUMNS, MOST_SHEETS, Note, ReadError, ReadOptions};
use archive::{Watched, check_unpacked_size};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Cursor;
use std::rc::Rc;
use values::{is_in_per_cent, spell, spell_per_cent};

const ZIP: &[u8] = b"PK\x03\x04";
/// How Excel 97–2003 files start, and workbooks with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

fn unreadable(cause: impl Display) -> ReadError {
    ReadError::Workbook(cause.to_string())
}

pub struct Workbook<'a> {
    file: Xlsx<Watched<'a>>,
    last_read: Rc<Cell<u64>>,
    /// Where in the archive the cells begin, for each sheet that has been read.
    starts: BTreeSet<u64>,
    /// For each style, once a sheet has been opened.
    in_per_cent: Option<Vec<bool>>,
    most_bytes: u64,
}

/// The filled cells of a sheet: a sheet's corners may lie very far apart.
#[derive(Default)]
struct Cells {
    text: String,
    /// The row and the column of each, and where it lies in the text.
    places: Vec<((u32, u32), u32, u32)>,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8], most_bytes: u64) -> Result<Self, ReadError> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(unreadable("it is an old .xls file, or has a password"));
        }
        check_unpacked_size(bytes, most_bytes)?;
        let last_read = Rc::<Cell<u64>>::default();
        let watched = Watched { bytes: Cursor::new(bytes), last_read: last_read.clone() };
        let file = Xlsx::new(watched).map_err(unreadable)?;
        if file.sheets_metadata().len() > MOST_SHEETS {
            return Err(ReadError::TooManySheets);
        }
        Ok(Self { file, last_read, starts: BTreeSet::new(), in_per_cent: None, most_bytes })
    }

    /// The sheets that hold cells. Hidden ones are among them only if `all`.
    pub fn sheets(&self, all: bool) -> Vec<String> {
        let sheets = self.file.sheets_metadata().iter().filter(|s| s.typ == SheetType::WorkSheet);
        let shown = sheets.filter(|sheet| all || sheet.visible == SheetVisible::Visible);
        shown.map(|sheet| sheet.name.clone()).collect()
    }

    /// The name and the text of the sheet that the options name, or else of the fullest.
    pub fn text(
        &mut self,
        options: &ReadOptions,
        notes: &mut Vec<Note>,
    ) -> Result<(String, String), ReadError> {
        let mut names = self.sheets(options.sheet.is_some());
        if let Some(name) = &options.sheet {
            let found = names.iter().find(|known| known.to_lowercase() == name.to_lowercase());
            let missing = || ReadError::NoSuchSheet { name: name.clone(), known: names.join(", ") };
            names = vec![found.ok_or_else(missing)?.clone()];
        }
        let (mut fullest, mut filled, mut room) =
            ((String::new(), Cells::default()), 0, self.most_bytes);
        for name in names {
            let cells = self.cells(&name, &mut room)?;
            filled += usize::from(!cells.places.is_empty());
            if cells.places.len() > fullest.1.places.len() {
                fullest = (name, cells);
            }
        }
        notes.extend((filled > 1).then(|| Note::FullestSheet(fullest.0.clone())));
        Ok((fullest.0, fullest.1.into_text(&options.skip, self.most_bytes)?))
    }

    /// One stored string can fill any number of cells, so their text is taken out of `room`.
    fn cells(&mut self, sheet: &str, room: &mut u64) -> Result<Cells, ReadError> {
        let mut reader = self.file.worksheet_cells_reader(sheet).map_err(unreadable)?;
        if !self.starts.insert(self.last_read.get()) {
            return Err(unreadable("it lists the same sheet twice"));
        }
        let styles = reader.styles().iter().map(is_in_per_cent);
        let in_per_cent = self.in_per_cent.get_or_insert_with(|| styles.collect());
        let mut cells = Cells::default();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let start = cells.text.len();
            match cell.get_value() {
                &DataRef::Float(share) if in_per_cent.get(style) == Some(&true) => {
                    spell_per_cent(share, &mut cells.text)
                }
                value => spell(value, &mut cells.text),
            }
            .map_err(unreadable)?;
            let length = cells.text.len() - start;
            *room = (room.checked_sub(1 + length as u64))
                .ok_or(ReadError::TooLargeUnpacked(self.most_bytes))?;
            if length > 0 {
                cells.places.push((cell.get_position(), start as u32, cells.text.len() as u32));
            }
        }
        Ok(cells)
    }
}

impl Cells {
    /// Without its empty columns.
    fn into_text(mut self, skipped: &[usize], most_bytes: u64) -> Result<String, ReadError> {
        let skipped = BTreeSet::from_iter(skipped);
        self.places.retain(|((row, _), ..)| !skipped.contains(&(*row as usize + 1)));
        self.places.sort_by_key(|place| place.0);
        self.places.dedup_by_key(|place| place.0);
        let columns: BTreeSet<u32> = self.places.iter().map(|p| p.0.1).collect();
        if columns.len() > MOST_COLUMNS {
            return Err(ReadError::TooManyColumns(columns.len()));
        }
        let (mut text, mut line) = (String::new(), 0);
        for cells in self.places.chunk_by(|a, b| a.0.0 == b.0.0) {
            let row = cells[0].0.0;
            if (text.len() + columns.len()) as u64 + u64::from(row - line) > most_bytes {
                return Err(ReadError::TooLargeUnpacked(most_bytes));
            }
            text.extend((line..row).map(|_| '\n'));
            line = row;
            let mut cells = cells.iter().peekable();
            for &column in &columns {
                if let Some(&(_, start, end)) = cells.next_if(|cell| cell.0.1 == column) {
                    text.push_str(&self.text[start as usize..end as usize]);
                }
                text.push(',');
            }
            text.pop();
        }
        Ok(text)
    }
}

/// The sheet's row at a place in its text, whose cells may hold line breaks.
pub fn row_at(text: &str, byte: usize) -> usize {
    let before = &text[..text.len() - text[byte..].trim_start_matches('\n').len()];
    1 + before.split('"').step_by(2).map(|outside| outside.matches('\n').count()).sum::<usize>()
}
