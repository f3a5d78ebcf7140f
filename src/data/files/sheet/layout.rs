//! Where the table lies in a text: its separator, its first row, and whether that is a header.

use super::text::lines;
use crate::data::files::cells::calendar::OrderEvidence;
use crate::data::files::cells::written::Written;
use crate::data::files::{MOST_COLUMNS, Separator, is_missing, plain};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

/// The layout is judged from this many rows.
const SAMPLE: usize = 300;

pub fn reader(text: &str, separator: Separator) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator.byte()).has_headers(false).flexible(true).trim(Trim::None);
    builder.from_reader(text.as_bytes())
}

fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub separator: Separator,
    pub width: usize,
    /// The first rows of the table, the header among them.
    pub sample: Vec<StringRecord>,
    /// How many lines of text stand above the table.
    pub titles: usize,
    /// The last of them.
    subtitle: Option<StringRecord>,
    /// How many rows of the sample have that width.
    agreeing: usize,
}

impl Layout {
    /// Also returns the text that the layout describes, in which aligned spaces have become tabs.
    pub fn find(text: String, given: Option<Separator>) -> (String, Self) {
        let layout = given.map_or_else(|| Self::of(&text), |given| Self::with(&text, given));
        if given.map_or(layout.is_doubtful(), |given| given == Separator::Spaces) {
            let tabbed = spaces_to_tabs(&text);
            let aligned = Self::with(&tabbed, Separator::Spaces);
            if given.is_some() || !aligned.is_doubtful() {
                return (tabbed, aligned);
            }
        }
        (text, layout)
    }

    /// The separator that cuts most rows into the same number of cells. A comma comes last, as
    /// it may be a decimal mark: `5,1;3,5;setosa` has three cells either way.
    fn of(text: &str) -> Self {
        let better =
            |best: Self, next: Self| if next.agreeing > best.agreeing { next } else { best };
        [Separator::Semicolon, Separator::Bar, Separator::Comma]
            .into_iter()
            .map(|separator| Self::with(text, separator))
            .fold(Self::with(text, Separator::Tab), better)
    }

    fn with(text: &str, separator: Separator) -> Self {
        // The reader's own iterator gives each row as much memory as the longest before it.
        let mut reader = reader(text, separator);
        let rows = std::iter::from_fn(|| {
            let mut row = StringRecord::new();
            reader.read_record(&mut row).ok()?.then_some(row)
        });
        let mut sample: Vec<_> = rows.filter(|row| filled(row) > 0).take(SAMPLE).collect();
        let having = |width: usize| sample.iter().filter(|row| row.len() == width).count();
        let widths = sample.iter().rev().map(StringRecord::len).filter(|&width| width > 1);
        let (agreeing, width) =
            widths.map(|width| (having(width), width)).max_by_key(|most| most.0).unwrap_or((0, 1));

        // A title fills far fewer cells than the table's rows, and holds no bare number. A line
        // such as "Year,2024" is much shorter than they are.
        let fullest = sample.iter().map(filled).max().unwrap_or(0);
        let is_title = |row: &StringRecord| {
            (2 * filled(row) <= fullest || filled(row) == 1 && width > 1)
                && !row.iter().any(is_number)
                || 2 * row.len() < width && row.get(0).is_some_and(|label| !is_number(label))
        };
        let titles = sample.iter().take_while(|row| is_title(row)).count();
        let subtitle = sample.drain(..titles).next_back();
        Self { separator, width, sample, titles, subtitle, agreeing }
    }

    /// A header with most of its names blank looks like a title.
    pub fn take_header_from_title(&mut self) {
        if let Some(header) = self.subtitle.take().filter(|row| row.len() == self.width) {
            self.sample.insert(0, header);
            self.titles -= 1;
        }
    }

    /// Whether no separator cuts most rows alike.
    fn is_doubtful(&self) -> bool {
        2 * self.agreeing <= self.sample.len()
    }

    /// The first row is a header if it has a word above a column of numbers. Failing that, a word
    /// that comes again below it speaks for data, and one that never does for a name.
    pub fn has_header(&self, marks: &[String]) -> bool {
        let Some((first, rest)) = self.sample.split_first() else { return true };
        let (mut above_numbers, mut numbers, mut recurring, mut new_categories) =
            (false, false, 0, 0);
        let names = first.iter().take(MOST_COLUMNS).enumerate();
        for (column, cell) in names.filter(|(_, cell)| !is_missing(cell, marks)) {
            let cells = rest
                .iter()
                .filter_map(|row| row.get(column))
                .filter(|cell| !is_missing(cell, marks));
            let mut below: Vec<String> = cells.map(plain).collect();
            if 2 * below.iter().filter(|cell| is_ordered(cell)).count() > below.len() {
                *if is_ordered(cell) { &mut numbers } else { &mut above_numbers } = true;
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
    Written::of(cell).is_some_and(|number| number.evidence().is_some())
}

fn is_ordered(cell: &str) -> bool {
    is_number(cell) || OrderEvidence::of(cell, &mut String::new()).is_some()
}

/// Columns aligned with spaces, as tab-separated text. Single spaces part cells only in a text
/// whose first rows are not aligned with wider gaps.
fn spaces_to_tabs(text: &str) -> String {
    let cut = |gap: &str, count: usize| {
        let row =
            |line: &str| line.split(gap).map(str::trim).filter(|cell| !cell.is_empty()).join("\t");
        lines(text).take(count).map(|line| row(line) + "\n").collect::<String>()
    };
    let [wide, single] =
        ["  ", " "].map(|gap| Layout::with(&cut(gap, SAMPLE), Separator::Tab).agreeing);
    cut(if wide >= single { "  " } else { " " }, usize::MAX)
}
