//! A file's cells as text, under their column names.

mod layout;
mod text;
mod workbook;

use crate::data::files::{
    MOST_BYTES, MOST_COLUMNS, Note, ReadError, ReadOptions, Separator, is_missing, plain,
};
use csv::StringRecord;
use layout::Layout;
use std::collections::{HashMap, HashSet};
use text::{decode, line_at, without_lines};
use workbook::Workbook;

#[derive(Clone, Debug)]
pub struct Sheet {
    text: String,
    /// Where in the text the first row of data starts.
    start: usize,
    separator: Separator,
    has_header: bool,
    names: Vec<String>,
    /// The first column with each [`plain`] name.
    alike: HashMap<String, usize>,
    /// The names with any spaces that the header has around them.
    headings: Vec<String>,
    /// Its own name, if it is a workbook's.
    name: Option<String>,
    pub(crate) options: ReadOptions,
    pub(crate) notes: Vec<Note>,
}

/// A row with a cell for each column.
#[derive(Clone, Debug, Default)]
pub struct Row {
    cells: StringRecord,
    /// Where in the text it starts.
    start: usize,
}

impl Row {
    /// As it was written.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }
}

impl Sheet {
    /// Delimited text or an Excel workbook, of [`MOST_BYTES`] at most.
    pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Self, ReadError> {
        Self::read_within(bytes, options, MOST_BYTES)
    }

    /// With a lower limit. A workbook is measured by its unpacked size.
    pub fn read_within(bytes: &[u8], options: ReadOptions, most: u64) -> Result<Self, ReadError> {
        let (most, mut notes) = (most.min(MOST_BYTES), Vec::new());
        if bytes.len() as u64 > most {
            return Err(ReadError::TooLarge(most));
        }
        let (name, text, separator) = if workbook::is_workbook(bytes) {
            let (name, text) = Workbook::open(bytes, most)?.text(&options, &mut notes)?;
            (Some(name), text, Some(Separator::Comma))
        } else {
            let text = decode(bytes, options.encoding.as_deref())?;
            (None, without_lines(text, &options.skip), options.separator)
        };
        let (text, mut layout) = Layout::find(text, separator);
        if layout.width > MOST_COLUMNS {
            return Err(ReadError::TooManyColumns(layout.width));
        }
        let seems_named = layout.has_header(&options.missing);
        let has_header = options.header.unwrap_or(seems_named);
        if has_header && !seems_named {
            layout.take_header_from_title();
        }
        let first = layout.sample.get(usize::from(has_header)).ok_or(ReadError::NoRows)?;
        let start = first.position().map_or(0, |position| position.byte() as usize);
        notes.extend((layout.titles > 0).then_some(Note::Title(layout.titles)));
        notes.extend((!has_header && options.header.is_none()).then_some(Note::NoHeader));

        let header = Some(&layout.sample[0]).filter(|_| has_header);
        // Rows may have a name in front that the header lacks, as R writes them. Or they may
        // just end with a separator.
        let is_longer = header.is_some_and(|header| header.len() + 1 == layout.width);
        let fills_last =
            |row: &StringRecord| row.get(layout.width - 1).is_some_and(|c| !c.trim().is_empty());
        let unnamed = usize::from(is_longer && fills_last(first));
        let width = header.map_or(layout.width, |header| header.len() + unnamed);
        if width > MOST_COLUMNS {
            return Err(ReadError::TooManyColumns(width));
        }
        let given = |column: usize| header?.get(column.checked_sub(unnamed)?);
        let names = distinct_names((0..width).map(|column| given(column).unwrap_or_default()));
        let heading = |(column, name): (usize, &String)| {
            given(column).filter(|cell| cell.trim() == name).unwrap_or(name).into()
        };
        let (headings, separator) =
            (names.iter().enumerate().map(heading).collect(), layout.separator);
        let alike = names.iter().enumerate().rev().map(|(at, name)| (plain(name), at)).collect();
        Ok(Self {
            text,
            start,
            separator,
            has_header,
            names,
            alike,
            headings,
            name,
            options,
            notes,
        })
    }

    /// A column's name as a database that imports the file will have it.
    pub fn heading(&self, column: usize) -> &str {
        &self.headings[column]
    }

    /// The sheets of a workbook that unpacks to `most` bytes or fewer; none for any other file.
    pub fn names_in(bytes: &[u8], most: u64) -> Vec<String> {
        let workbook = workbook::is_workbook(bytes).then(|| Workbook::open(bytes, most).ok());
        workbook.flatten().map(|workbook| workbook.sheets(true)).unwrap_or_default()
    }

    /// None unless it is a workbook's.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn separator(&self) -> Separator {
        self.separator
    }

    pub fn has_header(&self) -> bool {
        self.has_header
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    /// From each line, the text around its first character beyond ASCII, by which a person can
    /// tell the right encoding.
    pub fn accented_excerpts(&self) -> impl Iterator<Item = String> {
        text::lines(&self.text).filter_map(|line| {
            let first = line.bytes().position(|byte| !byte.is_ascii())?;
            let (start, cut) = if first > 30 { (first - 30, "…") } else { (0, "") };
            Some(format!("{cut}{}", super::messages::excerpt(line[start..].trim())))
        })
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The position of a column. Case and spacing count only where they tell names apart.
    pub fn column(&self, name: &str) -> Result<usize, ReadError> {
        let exact = self.names.iter().position(|known| known == name);
        exact.or_else(|| self.alike.get(&plain(name)).copied()).ok_or_else(|| {
            ReadError::NoSuchColumn { name: name.into(), known: self.names.join(", ") }
        })
    }

    pub fn is_missing(&self, cell: &str) -> bool {
        is_missing(cell, &self.options.missing)
    }

    pub(crate) fn line_of(&self, row: &Row) -> usize {
        let locate = if self.name.is_some() { workbook::row_at } else { line_at };
        locate(&self.text, row.start)
    }

    /// Shows `look` each row of data. Empty rows, and the header coming again, are not data.
    pub fn for_each_row<E: From<ReadError>>(
        &self,
        mut look: impl FnMut(&Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut reader, mut row) =
            (layout::reader(&self.text[self.start..], self.separator), Row::default());
        let expected = self.names.len();
        loop {
            row.start = self.start + reader.position().byte() as usize;
            // The text is valid UTF-8 and rows may have any length, so reading cannot fail.
            if !reader.read_record(&mut row.cells).unwrap_or(false) {
                return Ok(());
            }
            let cells = || row.cells().map(str::trim);
            if cells().all(str::is_empty) || cells().eq(&self.names) {
                continue;
            }
            // An open quote swallows the rest of the file into one cell.
            let rest = &self.text[row.start..];
            let is_last = reader.position().byte() as usize == self.text.len() - self.start;
            if is_last && rest.trim().contains(['\r', '\n']) && rest.matches('"').count() % 2 == 1 {
                return Err(ReadError::OpenQuote(self.line_of(&row)).into());
            }
            let found = row.cells.len();
            if found < expected
                || row.cells.iter().skip(expected).any(|cell| !cell.trim().is_empty())
            {
                return Err(
                    ReadError::RowLength { line: self.line_of(&row), found, expected }.into()
                );
            }
            look(&row)?;
        }
    }
}

/// A blank name becomes "column 3", and a repeated one "age (2)".
fn distinct_names<'a>(given: impl Iterator<Item = &'a str>) -> Vec<String> {
    let (mut taken, mut counts) = (HashSet::new(), HashMap::new());
    let distinct = |(column, name): (usize, &str)| {
        let name = if name.is_empty() { format!("column {}", column + 1) } else { name.into() };
        let (count, mut numbered) = (counts.entry(name.clone()).or_insert(1), name.clone());
        while !taken.insert(numbered.clone()) {
            *count += 1;
            numbered = format!("{name} ({count})");
        }
        numbered
    };
    given.map(str::trim).enumerate().map(distinct).collect()
}
