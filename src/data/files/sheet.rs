//! A file's cells as text, under their column names.

use super::layout::{self, Layout, filled};
use super::{Decimal, MOST_COLUMNS, ReadError, is_missing, plain};
use csv::StringRecord;
use encoding_rs::{Encoding, UTF_8};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// UTF-8 if none. A byte-order mark overrides it.
    pub encoding: Option<String>,
    /// Found from the cells if none.
    pub decimal: Option<Decimal>,
    /// Further spellings of a missing value.
    pub missing: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    text: String,
    /// Where in the text the first row of data starts.
    start: usize,
    pub(super) separator: u8,
    pub(super) options: ReadOptions,
    names: Vec<String>,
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
}

fn line_at(text: &str, byte: usize) -> usize {
    let before = &text[..text.len() - text[byte..].trim_start_matches(['\r', '\n']).len()];
    1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()
}

fn decode(bytes: &[u8], label: Option<&str>) -> Result<String, ReadError> {
    let named = |label: &str| {
        Encoding::for_label(label.as_bytes())
            .ok_or_else(|| ReadError::UnknownEncoding(label.into()))
    };
    let (text, used, has_errors) = label.map_or(Ok(UTF_8), named)?.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_errors) {
        Some(byte) => {
            Err(ReadError::Encoding { line: line_at(&text, byte), encoding: used.name() })
        }
        None => Ok(text.into_owned()),
    }
}

impl Sheet {
    pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Self, ReadError> {
        let mut text = decode(bytes, options.encoding.as_deref())?;
        let mut layout = Layout::of(&text);
        if layout.is_doubtful() {
            let tabbed = layout::spaces_to_tabs(&text);
            let aligned = Layout::of(&tabbed);
            if !aligned.is_doubtful() {
                (text, layout) = (tabbed, aligned);
            }
        }
        let has_header = layout.has_header(&options.missing);
        let first = layout.sample.get(usize::from(has_header)).ok_or(ReadError::NoRows)?;
        let start = first.position().map_or(0, |position| position.byte() as usize);

        let header = Some(&layout.sample[0]).filter(|_| has_header);
        // Rows may have a name in front that the header lacks, as R writes them.
        let unnamed = usize::from(
            header.is_some_and(|header| header.len() + 1 == layout.width)
                && first.len() == layout.width,
        );
        let width = header.map_or(layout.width, |header| header.len() + unnamed);
        if width > MOST_COLUMNS {
            return Err(ReadError::TooManyColumns(width));
        }
        let given = |column: usize| header?.get(column.checked_sub(unnamed)?);
        let names = distinct_names((0..width).map(|column| given(column).unwrap_or_default()));
        Ok(Self { text, start, separator: layout.separator, options, names })
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The position of a column. Case and spacing count only where they tell names apart.
    pub fn column(&self, name: &str) -> Result<usize, ReadError> {
        let exact = self.names.iter().position(|known| known == name);
        exact
            .or_else(|| self.names.iter().position(|known| plain(known) == plain(name)))
            .ok_or_else(|| ReadError::NoSuchColumn {
                name: name.into(),
                known: self.names.join(", "),
            })
    }

    pub fn is_missing(&self, cell: &str) -> bool {
        is_missing(cell, &self.options.missing)
    }

    pub(super) fn line_of(&self, row: &Row) -> usize {
        line_at(&self.text, row.start)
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
            if filled(&row.cells) == 0 || row.cells.iter().map(str::trim).eq(&self.names) {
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
    let mut names = Vec::new();
    for (column, name) in given.map(str::trim).enumerate() {
        let name = if name.is_empty() { format!("column {}", column + 1) } else { name.into() };
        let numbered = (2..).map(|count| format!("{name} ({count})"));
        names.extend([name.clone()].into_iter().chain(numbered).find(|name| !names.contains(name)));
    }
    names
}
