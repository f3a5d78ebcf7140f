//! A rule set on the plane.

use glassnet::chart::{Boxes, Patch, Plane};
use glassnet::data::{Column, Table};
use glassnet::rules::RuleSet;

fn area(Patch { corners, .. }: &Patch) -> f64 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.map(|(from, to)| from.0 * to.1 - to.0 * from.1).sum::<f64>() / 2.0
}

/// Three islands across, each a strip of width 1, and x and y from −1 to 1.
fn boxes(rules: &str, axes: (usize, usize)) -> Boxes {
    let numbers = |name| Column::numbers(name, vec![-1.0, 1.0]);
    let island = Column::categories("island", &["a", "b", "c"], vec![0.0, 2.0]);
    let target = Column::categories("class", &["no", "yes"], vec![0.0, 1.0]);
    let table = Table::new(vec![island, numbers("x"), numbers("y")], target).unwrap();
    let plane = Plane::new(&table, &[0, 1], Some(axes), Some((-1.0, 1.0)));
    Boxes::new(&RuleSet::from_spelling(rules, &table).unwrap(), &plane)
}

fn area_of_yes(boxes: &Boxes) -> f64 {
    boxes.tiles.iter().flatten().filter(|tile| tile.class == Some(1)).map(area).sum()
}

#[test]
fn a_category_is_a_strip_and_a_sum_cuts_a_corner() {
    let strip = boxes("2:2:1/in/2,2/ge/0.5;else:1", (0, 1));
    assert_eq!((strip.outlines[0].as_ref().map(area), area_of_yes(&strip)), (Some(0.5), 0.5));
    let apart = boxes("2:2:1/not/2,2/ge/0.5;else:1", (0, 1));
    assert_eq!((&apart.outlines[0], area_of_yes(&apart)), (&None, 1.0));
    let corner = boxes("2:1:2*1_3*1/ge/1;else:1", (1, 2));
    assert_eq!((corner.outlines[0].as_ref().map(area), area_of_yes(&corner)), (Some(0.5), 0.5));
}
