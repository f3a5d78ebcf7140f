//! Rule sets of rising reliability, which leave doubtful rows unanswered.
//!
//! Each minimises γ·(wrong answers) − (right answers), plus a price for its conditions. The default
//! class gets rules of its own, and what no rule covers gets no answer.

use crate::data::Table;
use crate::rules::crisp::list::List;
use crate::rules::inputs::Inputs;
use crate::rules::job::Pulse;
use crate::rules::search::growth::Growth;
use crate::rules::{LogicalNetwork, Options};

/// The values of γ. A rule pays where it is right more than γ times as often as wrong.
pub const CAUTIONS: [f64; 6] = [0.0, 2.0, 4.0, 9.0, 19.0, 49.0];

/// A network for each of [`CAUTIONS`], starting with `network`, which was learned from these rows.
/// None gives more wrong answers on them than the one before.
pub async fn cautious_networks(
    table: &Table,
    rows: &[usize],
    network: &LogicalNetwork,
    options: &Options,
    pulse: &Pulse,
) -> Vec<LogicalNetwork> {
    let mut inputs = Inputs::new(table, rows, options, network.sums());
    let mut list = List::from_network(network, &inputs);
    let mut networks = vec![network.clone()];
    let mut wrong = list.wrong(&inputs);
    let errors = wrong;
    list.default_class = None;
    for (step, &caution) in CAUTIONS.iter().enumerate().skip(1) {
        let mut next = networks[step - 1].clone();
        if errors > 0.0 {
            inputs.scoring.caution = caution;
            let pulse = pulse.aside(step - 1, CAUTIONS.len() - 1);
            let price = price(errors, caution, inputs.scoring.weight(&inputs.all_rows));
            let adapted =
                async |list| Growth::new(&inputs, options.seed, &pulse).adapt(list, price).await;
            let (tightened, kept) =
                (adapted(list.tightened(&inputs, price)).await, adapted(list).await);
            list = if tightened.cost(&inputs, price) < kept.cost(&inputs, price) {
                tightened
            } else {
                kept
            };
            if list.wrong(&inputs) <= wrong && !list.units.is_empty() {
                (next, wrong) = (list.network(&inputs), list.wrong(&inputs));
            }
            pulse.reach(1.0);
        }
        networks.push(next);
    }
    networks
}

/// A condition must save more than one wrong answer and more than chance does, or the rules would
/// carve out single rows. But a rule for a fair share of the rows must always be able to pay.
fn price(errors: f64, caution: f64, rows: f64) -> f64 {
    (caution + 0.5 * (errors * caution).sqrt()).min(0.05 * rows).max(1.0)
}
