//! The three Monks problems: every one of 432 robots, and a rule that says which are monks.

use crate::data::{Column, Table};

/// Each in alphabetical order, as the categories of a file are.
const FEATURES: [(&str, &[&str]); 6] = [
    ("head shape", &["octagon", "round", "square"]),
    ("body shape", &["octagon", "round", "square"]),
    ("is smiling", &["no", "yes"]),
    ("holding", &["balloon", "flag", "sword"]),
    ("jacket color", &["blue", "green", "red", "yellow"]),
    ("has tie", &["no", "yes"]),
];

pub fn first() -> Table {
    robots(|[head, body, _, _, jacket, _]| head == body || jacket == "red")
}

pub fn second() -> Table {
    const FIRST_VALUES: [&str; 6] = ["round", "round", "yes", "sword", "red", "yes"];
    robots(|robot| robot.into_iter().zip(FIRST_VALUES).filter(|(a, b)| a == b).count() == 2)
}

pub fn third() -> Table {
    robots(|[_, body, _, holding, jacket, _]| {
        jacket == "green" && holding == "sword" || jacket != "blue" && body != "octagon"
    })
}

fn robots(is_monk: fn([&str; 6]) -> bool) -> Table {
    let combinations = |from: usize| FEATURES[from..].iter().map(|f| f.1.len()).product::<usize>();
    let code = |row: usize, at: usize| row % combinations(at) / combinations(at + 1);
    let rows = 0..combinations(0);
    let column = |(at, (name, values)): (usize, (&str, &[&str]))| {
        Column::categories(name, values, rows.clone().map(|row| code(row, at) as f64).collect())
    };
    let class = |row| f64::from(!is_monk(std::array::from_fn(|at| FEATURES[at].1[code(row, at)])));
    let target = Column::categories("robot", &["monk", "other"], rows.clone().map(class).collect());
    Table::new(FEATURES.into_iter().enumerate().map(column).collect(), target)
        .expect("every robot has every feature")
}
