//! Fisher's Iris measurements.

use crate::data::{Column, Table};

pub const CREDIT: &str = "Measured by E. Anderson and published by R. A. Fisher (1936). \
                          UCI Machine Learning Repository, CC BY 4.0.";

const SPECIES: [&str; 3] = ["setosa", "versicolor", "virginica"];
const MEASURES: [&str; 4] = ["sepal length", "sepal width", "petal length", "petal width"];

pub fn table() -> Table {
    let rows: Vec<Vec<&str>> =
        include_str!("iris.csv").lines().skip(1).map(|line| line.split(',').collect()).collect();
    let measure = |(index, name): (usize, &str)| {
        let values = rows.iter().filter_map(|row| row[index].parse().ok());
        Column::numbers(name, values.collect()).in_unit("cm")
    };
    let species = rows.iter().filter_map(|row| SPECIES.iter().position(|&name| name == row[4]));
    Table::new(
        MEASURES.into_iter().enumerate().map(measure).collect(),
        Column::categories("species", &SPECIES, species.map(|code| code as f64).collect()),
    )
    .expect("the bundled file is well formed")
}
