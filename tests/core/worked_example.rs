//! The lecture's worked example, and the formulas that a walkthrough shows.

use crate::networks::{HIDDEN, OUTPUTS};
use crate::{assert_close, cases, settings};
use glassnet::train::RunError;
use glassnet::train::walkthrough::{Exercise, Line, Numbers, Phase, Token, Walkthrough};
use proptest::collection::vec;
use proptest::prelude::*;

const LECTURE: &str = "hidden=2&activation=identity&output=identity&rate=0.1&momentum=0";

fn numbers(x: &str, d: &str, weights: &str) -> Numbers {
    Numbers { x: x.into(), d: d.into(), weights: weights.into(), ..Numbers::default() }
}

fn walk(link: &str, numbers: &Numbers) -> Walkthrough {
    Exercise::new(&settings(link), numbers).unwrap().walk()
}

fn lecture() -> Walkthrough {
    walk(LECTURE, &numbers("0,1", "1,0", "1,-1,0;1,0,1/1,1,0;1,-1,1"))
}

/// `symbols` is a list such as "z1 z2".
#[track_caller]
fn assert_results(walkthrough: &Walkthrough, phase: Phase, symbols: &str, expected: &[f32]) {
    let lines = walkthrough.steps.iter().filter(|step| step.phase == phase).flat_map(|s| &s.lines);
    let value = |symbol: &str| {
        let mut results = lines.clone().map(|line| &line.result);
        let found = results.find(|q| format!("{}{}", q.letter, q.subscript) == symbol);
        found.unwrap_or_else(|| panic!("no line for {symbol}")).value
    };
    assert_close(&symbols.split(' ').map(value).collect::<Vec<_>>(), expected, 1e-6);
}

#[test]
fn the_first_pass_gives_the_lectures_outputs_error_and_signals() {
    let example = lecture();
    assert_results(&example, Phase::Sum, "u1 u2 a1 a2", &[1.0, 2.0, 2.0, 2.0]);
    assert_results(&example, Phase::Activation, "z1 z2 y1 y2", &[1.0, 2.0, 2.0, 2.0]);
    assert_results(&example, Phase::Error, "E", &[2.5]);
    assert_results(&example, Phase::OutputSignal, "Δ1 Δ2", &[-1.0, -2.0]);
    assert_results(&example, Phase::HiddenSignal, "δ1 δ2", &[1.0, -2.0]);
}

#[test]
fn one_update_gives_the_lectures_weights_and_biases() {
    let example = lecture();
    assert_results(&example, Phase::Update, "v11 v12 v10", &[-1.0, 0.1, 1.1]);
    assert_results(&example, Phase::Update, "v21 v22 v20", &[0.0, 0.8, 0.8]);
    assert_results(&example, Phase::Update, "w11 w12 w10", &[0.9, -0.2, 0.9]);
    assert_results(&example, Phase::Update, "w21 w22 w20", &[-1.2, 0.6, 0.8]);
}

#[test]
fn the_second_pass_gives_the_lectures_outputs_and_error() {
    let example = lecture();
    assert_results(&example, Phase::SecondPass, "z1 z2 y1 y2", &[1.2, 1.6, 1.66, 0.32]);
    assert_results(&example, Phase::SecondError, "E", &[0.269]);
}

#[test]
fn the_next_exercise_starts_where_this_one_ends_and_carries_its_momentum() {
    let second = walk(&format!("{LECTURE}&momentum=0.5"), &lecture().next);
    assert_results(&second, Phase::Activation, "y1 y2", &[1.66, 0.32]);
    // 0.1·(1 − 1.66) + 0.5·(−0.1), and 0.1·(0 − 0.32)·1.6 + 0.5·(−0.4)
    assert_results(&second, Phase::Change, "Δw10 Δw22", &[-0.116, -0.2512]);
}

#[test]
fn numbers_that_cannot_be_used_are_named() {
    let problem = |link, numbers| Exercise::new(&settings(link), &numbers).unwrap_err();
    for bad in ["abc", "NaN", "inf", "1001"] {
        assert!(problem(LECTURE, numbers(bad, "1", "")).to_string().contains(bad));
        assert!(problem(LECTURE, numbers("1", "1", bad)).to_string().contains(bad));
    }
    assert_eq!(problem("hidden=9", numbers("1", "1", "")), RunError::TooLargeToWalk);
}

/// Reads a formula as a student with a calculator would.
struct Calculator<'a> {
    rest: &'a str,
}

impl Calculator<'_> {
    fn evaluate(formula: &[Token]) -> f64 {
        let spell = |token: &Token| match token {
            Token::Text(text) => text.to_string(),
            Token::Quantity(quantity) => format!("({})", f64::from(quantity.value)),
        };
        let text = formula.iter().map(spell).collect::<String>().replace(' ', "");
        let text = text.replace("½", "0.5·").replace('[', "(").replace(']', ")");
        let mut calculator = Calculator { rest: &text };
        let value = calculator.sum();
        assert_eq!(calculator.rest, "", "in {text}");
        value
    }

    fn takes(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn sum_up_to(&mut self, end: &str) -> f64 {
        let value = self.sum();
        assert!(self.takes(end), "no {end} at {}", self.rest);
        value
    }

    fn sum(&mut self) -> f64 {
        let mut value = self.product();
        // A term that is subtracted reads its own sign.
        while self.takes("+") || self.rest.starts_with('−') {
            value += self.product();
        }
        value
    }

    fn product(&mut self) -> f64 {
        let mut value = self.factor();
        loop {
            if self.takes("·") {
                value *= self.factor();
            } else if self.takes("/") {
                value /= self.factor();
            } else {
                return value;
            }
        }
    }

    fn factor(&mut self) -> f64 {
        let value = if self.takes("−") {
            -self.factor()
        } else if self.takes("(") {
            self.sum_up_to(")")
        } else if self.takes("exp") {
            self.factor().exp()
        } else if self.takes("tanh") {
            self.factor().tanh()
        } else if self.takes("ln") {
            self.factor().ln()
        } else if self.takes("max(0,") {
            self.sum_up_to(")").max(0.0)
        } else if self.takes("1if") {
            f64::from(self.sum_up_to(">0,else0") > 0.0)
        } else {
            let after = self.rest.trim_start_matches(|c| matches!(c, '0'..='9' | '.' | '-'));
            let number = &self.rest[..self.rest.len() - after.len()];
            self.rest = after;
            number.parse().unwrap()
        };
        if self.takes("²") { value * value } else { value }
    }
}

fn check_line(line: &Line) {
    // The derivative of the identity is shown with no formula.
    let expected = if line.formula.is_empty() { 1.0 } else { Calculator::evaluate(&line.formula) };
    let found = f64::from(line.result.value);
    // Cross-entropy stops growing once a chance is too small for an `f32` to tell from zero.
    let capped = line.result.letter == "E" && found > 3.0 && (expected > 16.0 || expected.is_nan());
    let close = (found - expected).abs() <= 1e-4 * (1.0 + expected.abs());
    assert!(close || capped, "{line:?} works out to {expected}");
}

fn list(values: &[f32]) -> String {
    values.iter().map(f32::to_string).collect::<Vec<_>>().join(",")
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_formula_works_out_to_the_result_beside_it(
        hidden in "none|[1-4](,[1-4]){0,2}",
        x in vec(-1.0..1.0_f32, 1..4),
        d in vec(0.1..0.9_f32, 1..4),
        slope in r"1|0\.5|1\.5",
        momentum in r"0|0\.7",
        seed: u32,
    ) {
        for &activation in HIDDEN {
            for &(output, loss) in OUTPUTS {
                let [activation, output, loss]: [&str; 3] =
                    [activation.into(), output.into(), loss.into()];
                let link = format!(
                    "hidden={hidden}&activation={activation}&output={output}&loss={loss}&rate=0.002\
                     &slope={slope}&output-slope={slope}&momentum={momentum}&seed={seed}"
                );
                let first = walk(&link, &numbers(&list(&x), &list(&d), ""));
                let second = walk(&link, &first.next);
                let steps = first.steps.iter().chain(&second.steps);
                steps.flat_map(|step| &step.lines).for_each(check_line);
            }
        }
    }
}

fn number_lists() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "-?[0-9]{1,3}(,-?[0-9]{1,3}){0,3}",
        2 => "(-?[0-9]{1,3}[,,,;/]){0,20}[0-9]",
        1 => "[-0-9.,;/e ]{0,12}",
        1 => ".{0,50}",
    ]
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn any_text_is_refused_or_makes_an_exercise_that_its_own_numbers_restate(
        hidden in "none|[1-9](,[1-9]){0,3}",
        activation in "identity|tanh|relu",
        [x, d, weights, changes] in proptest::array::uniform4(number_lists()),
    ) {
        let settings = settings(&format!("hidden={hidden}&activation={activation}"));
        if let Ok(exercise) = Exercise::new(&settings, &Numbers { x, d, weights, changes }) {
            let restated = Exercise::new(&settings, &exercise.numbers()).unwrap();
            prop_assert_eq!(restated.numbers(), exercise.numbers());
            prop_assert_eq!(restated.walk().steps.len(), exercise.walk().steps.len());
        }
    }
}

#[test]
fn a_rounded_answer_is_right_but_leaving_out_a_small_change_is_not() {
    use glassnet::train::walkthrough::is_right;
    assert!(is_right(0.731, 0.731_06, 0.0) && is_right(-0.002, -0.001_66, 0.0));
    assert!(!is_right(0.0, 0.000_303, 0.0) && !is_right(-0.0022, -0.001_66, 0.0));
    assert!(is_right(-0.253, -0.253_2, -0.25) && !is_right(-0.25, -0.253_2, -0.25));
}
