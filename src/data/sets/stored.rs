//! The bundled sets that are kept as files in this folder. They are clean, so they need no reader.

use crate::data::{Column, DataSet, Table};

/// None in the page's build, whose first visit is not to carry them.
pub fn text(set: DataSet) -> Option<&'static str> {
    match set {
        _ if cfg!(feature = "web") => None,
        DataSet::Penguins => Some(include_str!("penguins.csv")),
        DataSet::Wisconsin => Some(include_str!("wisconsin.csv")),
        DataSet::Mushroom => Some(include_str!("mushroom.csv")),
        _ => None,
    }
}

/// Cells are parted by commas, a title may end in a unit in brackets, and the target is last.
pub fn table(text: &str) -> Option<Table> {
    let mut lines = text.lines().map(|line| line.split(','));
    let mut columns: Vec<(&str, Vec<&str>)> =
        lines.next()?.map(|title| (title, Vec::new())).collect();
    for cells in lines {
        columns.iter_mut().zip(cells).for_each(|(column, cell)| column.1.push(cell));
    }
    let mut columns: Vec<Column> =
        columns.iter().map(|(title, cells)| column(title, cells)).collect();
    let target = columns.pop()?;
    Table::new(columns, target).ok()
}

fn column(title: &str, cells: &[&str]) -> Column {
    let number = |cell: &&str| if cell.is_empty() { Some(f64::NAN) } else { cell.parse().ok() };
    if let Some(values) = cells.iter().map(number).collect() {
        return match title.strip_suffix(')').and_then(|title| title.split_once(" (")) {
            Some((name, unit)) => Column::numbers(name, values).in_unit(unit),
            None => Column::numbers(title, values),
        };
    }
    let mut names = Vec::new();
    for cell in cells.iter().filter(|cell| !cell.is_empty()) {
        if let Err(place) = names.binary_search(cell) {
            names.insert(place, *cell);
        }
    }
    let code = |cell| names.binary_search(cell).map_or(f64::NAN, |code| code as f64);
    Column::categories(title, &names, cells.iter().map(code).collect())
}
