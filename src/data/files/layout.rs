//! Where the table lies in a text: its separator, its first row, and whether that is a header.

use super::numbers::Evidence;
use super::{is_missing, plain};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};

/// The layout is judged from this many rows.
const SAMPLE: usize = 300;

pub fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::None);
    builder.from_reader(text.as_bytes())
}

pub fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub separator: u8,
    pub width: usize,
    /// The first rows of the table, the header among them.
    pub sample: Vec<StringRecord>,
    /// How many rows of the sample have that width.
    agreeing: usize,
}

impl Layout {
    /// The separator that cuts most rows into the same number of cells. A comma comes last, as
    /// it may be a decimal mark: `5,1;3,5;setosa` has three cells either way.
    pub fn of(text: &str) -> Self {
        let better =
            |best: Self, next: Self| if next.agreeing > best.agreeing { next } else { best };
        [b';', b'|', b',']
            .into_iter()
            .map(|separator| Self::with(text, separator))
            .fold(Self::with(text, b'\t'), better)
    }

    fn with(text: &str, separator: u8) -> Self {
        let rows = reader(text, separator).into_records().flatten();
        let mut sample: Vec<_> = rows.filter(|row| filled(row) > 0).take(SAMPLE).collect();
        let having = |width: usize| sample.iter().filter(|row| row.len() == width).count();
        let widths = sample.iter().rev().map(StringRecord::len).filter(|&width| width > 1);
        let (agreeing, width) =
            widths.map(|width| (having(width), width)).max_by_key(|most| most.0).unwrap_or((0, 1));

        // A title fills far fewer cells than the table's rows, and holds no bare number.
        let fullest = sample.iter().map(filled).max().unwrap_or(0);
        let is_title = |row: &StringRecord| {
            (2 * filled(row) <= fullest || filled(row) == 1 && width > 1)
                && !row.iter().any(is_number)
        };
        sample.drain(..sample.iter().take_while(|row| is_title(row)).count());
        Self { separator, width, sample, agreeing }
    }

    /// Whether no separator cuts most rows alike.
    pub fn is_doubtful(&self) -> bool {
        2 * self.agreeing <= self.sample.len()
    }

    /// The first row is a header if it has a word above a column of numbers. Failing that, a word
    /// that comes again below it speaks for data, and one that never does for a name.
    pub fn has_header(&self, marks: &[String]) -> bool {
        let Some((first, rest)) = self.sample.split_first() else { return true };
        let (mut above_numbers, mut numbers, mut recurring, mut new_categories) =
            (false, false, 0, 0);
        for (column, cell) in first.iter().enumerate().filter(|(_, cell)| !is_missing(cell, marks))
        {
            let cells = rest
                .iter()
                .filter_map(|row| row.get(column))
                .filter(|cell| !is_missing(cell, marks));
            let mut below: Vec<String> = cells.map(plain).collect();
            if 2 * below.iter().filter(|cell| is_number(cell)).count() > below.len() {
                *if is_number(cell) { &mut numbers } else { &mut above_numbers } = true;
            } else if below.contains(&plain(cell)) {
                recurring += 1;
            } else {
                let count = below.len();
                below.sort_unstable();
                below.dedup();
                new_categories += usize::from(5 * below.len() < count);
            }
        }
        // Years as names look like numbers; a name such as "class" above its categories settles it.
        above_numbers || new_categories > recurring || recurring == 0 && !numbers
    }
}

fn is_number(cell: &str) -> bool {
    Evidence::default().weigh(cell.trim())
}

/// Columns aligned with spaces, as tab-separated text. Single spaces part cells only in a text
/// whose first rows are not aligned with wider gaps.
pub fn spaces_to_tabs(text: &str) -> String {
    let cut = |gap: &str, lines: usize| {
        let row = |line: &str| {
            line.split(gap)
                .map(str::trim)
                .filter(|cell| !cell.is_empty())
                .collect::<Vec<_>>()
                .join("\t")
        };
        text.lines().take(lines).map(|line| row(line) + "\n").collect::<String>()
    };
    let [wide, single] = ["  ", " "].map(|gap| Layout::with(&cut(gap, SAMPLE), b'\t').agreeing);
    cut(if wide >= single { "  " } else { " " }, usize::MAX)
}
