//! The crisp network, the rule set and its printed form are one function.

use glassnet::data::{Column, Table};
use glassnet::rules::{
    Category, Comparison, LogicalNetwork, Options, RuleSet, Term, Test, find_rules,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const COLUMNS: [&str; 3] = ["x", "y", "colour"];
const COLOURS: [&str; 4] = ["red", "green", "blue", "unseen"];
const CLASSES: [&str; 3] = ["A", "B", "C"];
const NUMBERS: [f64; 7] = [-2.5, -0.0, 0.0, 0.1 + 0.2, 1.00001, 1.00002, 16_777_217.0];

/// Answers as a person would who had only the printed sentences.
fn follow(text: &str, row: &[f64]) -> Option<usize> {
    let applies = |line: &&str| match line.split_once(", then ") {
        Some((premise, _)) => holds(premise.split_once("f ").unwrap().1, row),
        None => true,
    };
    let line = text.lines().find(applies).unwrap();
    CLASSES.iter().position(|class| line.ends_with(&format!("class is {class}.")))
}

fn holds(premise: &str, row: &[f64]) -> bool {
    let Some(rest) = premise.strip_prefix("at least ") else {
        return premise.split(" and ").all(|phrase| phrase_holds(phrase, row));
    };
    let (least, phrases) = rest.trim_end_matches(')').split_once(" of (").unwrap();
    phrases.split("; ").filter(|phrase| phrase_holds(phrase, row)).count() >= least.parse().unwrap()
}

fn phrase_holds(phrase: &str, row: &[f64]) -> bool {
    if let Some((sum, cut)) = phrase
        .split_once(" < ")
        .or(phrase.split_once(" ≥ "))
        .filter(|_| phrase.contains(['+', '−']))
    {
        return sum_holds(sum, phrase.contains(" < "), cut, row);
    }
    let cell = |name| row[COLUMNS.iter().position(|&column| column == name).unwrap()];
    let number = |text: &str| text.parse::<f64>().unwrap();
    match phrase.split(' ').collect::<Vec<_>>()[..] {
        [from, "≤", name, "<", below] => number(from) <= cell(name) && cell(name) < number(below),
        [name, "<", cut] => cell(name) < number(cut),
        [name, "≥", cut] => cell(name) >= number(cut),
        [name, "is", "missing"] => cell(name).is_nan(),
        [name, "is", "present"] => !cell(name).is_nan(),
        [name, "is", ref words @ ..] => {
            let negated = matches!(words[0], "not" | "neither");
            !cell(name).is_nan() && words.contains(&COLOURS[cell(name) as usize]) != negated
        }
        _ => panic!("cannot read \"{phrase}\""),
    }
}

/// A comparison of a sum such as "2 × x − y", which may have a lower bound in front.
fn sum_holds(sum: &str, is_below: bool, cut: &str, row: &[f64]) -> bool {
    let (from, sum) = sum.split_once(" ≤ ").unwrap_or(("-inf", sum));
    let term = |text: &str| {
        let (sign, text) = text.strip_prefix('−').map_or((1.0, text), |rest| (-1.0, rest));
        let (weight, name) = text.split_once(" × ").unwrap_or(("1", text));
        sign * weight.parse::<f64>().unwrap() * row[usize::from(name == "y")]
    };
    let value: f64 = sum.replace(" − ", " + −").split(" + ").map(term).sum();
    let [from, cut] = [from, cut].map(|text| text.parse::<f64>().unwrap());
    from <= value && if is_below { value < cut } else { value >= cut }
}

/// Tries every combination of cells on, just beside and far from each cut, and empty.
pub fn assert_agreement(network: &LogicalNetwork) {
    let numbers = |column: usize| {
        let mut numbers = vec![f64::NAN, f64::MIN, f64::MAX];
        for unit in network.l_units.iter().filter(|unit| unit.test.feature.column() == Some(column))
        {
            if let Comparison::Below(cut) | Comparison::AtLeast(cut) = unit.test.comparison {
                numbers.extend([cut.next_down(), cut, cut.next_up()]);
            }
        }
        numbers
    };
    let (set, text) = (network.rules(), network.rules().to_string());
    for x in numbers(0) {
        for y in numbers(1) {
            for row in [0.0, 1.0, 2.0, 3.0, f64::NAN].map(|colour| [x, y, colour]) {
                let answer = network.classify(&row);
                assert_eq!((set.classify(&row), follow(&text, &row)), (answer, answer), "{text}");
            }
        }
    }
}

fn any_test() -> impl Strategy<Value = Test> {
    let colour = |code: usize| Comparison::In(vec![Category { code, name: COLOURS[code].into() }]);
    let question = prop_oneof![
        3 => (0..2_usize, select(&NUMBERS).prop_map(Comparison::Below)),
        3 => (Just(2), (0..3_usize).prop_map(colour)),
        1 => (0..3_usize, Just(Comparison::Missing)),
    ];
    (question, any::<bool>(), select(&[0.0, 0.0, 1.0, -3.0])).prop_map(
        |((column, comparison), opposed, weight)| {
            let mut test =
                Test::new(column, &Column::numbers(COLUMNS[column], Vec::new()), comparison);
            if weight != 0.0 && column == 0 && test.threshold().is_some() {
                test.feature.terms.push(Term { column: 1, name: "y".into(), weight });
            }
            if opposed { test.opposite() } else { test }
        },
    )
}

pub fn any_table() -> impl Strategy<Value = Table> {
    let number = || prop_oneof![4 => select(&NUMBERS), 2 => -9.0..9.0, 1 => Just(f64::NAN)];
    let row = (number(), number(), select(&[0.0, 1.0, 2.0, f64::NAN]), select(&[0.0, 1.0, 2.0]));
    vec(row, 1..30).prop_map(|rows| {
        let (x, y, colours, classes) = rows.into_iter().collect();
        let colours = Column::categories("colour", &COLOURS, colours);
        let inputs = vec![Column::numbers("x", x), Column::numbers("y", y), colours];
        Table::new(inputs, Column::categories("class", &CLASSES, classes)).unwrap()
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_network_its_rules_and_their_sentences_agree(
        units in vec((0..3_usize, 0..4_usize, vec(any_test(), 1..6)), 0..4),
    ) {
        let mut network = LogicalNetwork::new(&Column::categories("class", &CLASSES, vec![]), Some(0));
        for (class, may_fail, tests) in units {
            network.add_r_unit(class, tests.len().saturating_sub(may_fail).max(1), &tests);
        }
        assert_agreement(&network);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn learned_networks_agree_with_their_rules_which_rise_in_size_and_accuracy(
        table in any_table(),
        seed: u32,
    ) {
        let sums = if seed % 2 == 0 { vec![vec![0, 1]] } else { Vec::new() };
        let findings = find_rules(&table, &table.all_rows(), &Options { sums, ..Options::seeded(seed) }).unwrap();
        for (network, set) in findings.networks.iter().zip(&findings.sets) {
            assert_eq!(&network.rules(), set);
            assert_eq!(&RuleSet::from_spelling(&set.spell(), &table).unwrap(), set);
            assert_agreement(network);
        }
        for pair in findings.sets.windows(2) {
            assert!(pair[0].conditions() < pair[1].conditions());
            assert!(crate::accuracy(&pair[0], &table) < crate::accuracy(&pair[1], &table));
        }
    }
}
