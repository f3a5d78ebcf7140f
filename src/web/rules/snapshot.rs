//! What the rules workbench shows.

use super::RulesSession;
use super::case::Case;
use super::conditions::{ShownRule, shown_rule};
use super::lasting::TableFacts;
use glassnet::chart::{Boxes, Bytes, Plane, Regions, Scatter, haze};
use glassnet::data::{Confusion, Role};
use glassnet::rules::{CAUTIONS, FuzzyRules, LogicalNetwork, RuleSet, Score};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct RulesSnapshot {
    table: TableFacts,
    plane: Plane,
    scatter: Scatter,
    /// The values that γ can take.
    cautions: Vec<f64>,
    found: Option<Found>,
    shown: Option<Shown>,
    /// The size of the user's own set, if there is one.
    own: Option<SetFigures>,
    /// Why there are no rules.
    failure: Option<String>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct SetFigures {
    conditions: usize,
    training: Confusion,
    /// Cross-validated, once that is known.
    unseen: Option<Confusion>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    /// In rising size. The first has no rule.
    sets: Vec<SetFigures>,
    recommended: usize,
    chosen: usize,
    /// The chosen set at each γ.
    trade_off: Option<Vec<SetFigures>>,
    equivalents: Option<Vec<(SetFigures, Vec<String>)>>,
    /// What sums would give, where plain rules fall short of it.
    with_sums: Option<SetFigures>,
    mlp: Option<Confusion>,
    /// Why there is no cross-validated figure.
    unvalidated: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    is_own: bool,
    conditions: usize,
    rules: Vec<ShownRule>,
    score: Score,
    unseen: Option<Confusion>,
    network: LogicalNetwork,
    boxes: Boxes,
    /// In place of the boxes' tiles, if the inputs are uncertain or the tiles too many.
    haze: Option<Regions>,
    /// For each point, the position of the rule that decides it. The default comes after the last.
    deciders: Bytes,
    case: Option<Case>,
}

#[wasm_bindgen]
impl RulesSession {
    pub fn snapshot(&mut self) -> Result<Ts<RulesSnapshot>, JsError> {
        let (table, axes) = (&self.bench.table, self.view.axes.or_else(|| self.telling_axes()));
        let known = self.lasting.plane.take().filter(|(wanted, _)| *wanted == axes);
        let fresh = || Plane::new(table, &table.all_rows(), axes, self.settings.data.stage());
        let plane = known.map_or_else(fresh, |(_, plane)| plane);
        self.lasting.plane = Some((axes, plane.clone()));
        let scatter = Scatter::new(table, &vec![Role::Training; table.rows()], &plane);
        let snapshot = RulesSnapshot {
            table: self.lasting.of(table).clone(),
            cautions: CAUTIONS.to_vec(),
            found: self.found(),
            shown: self.shown().map(|(set, network)| self.describe(&set, network, &plane)),
            own: self.distinct_own().map(|set| self.figures(set, None)),
            failure: self.bench.findings.failure().map(Into::into),
            scatter,
            plane,
        };
        Ok(snapshot.into_ts()?)
    }
}

impl RulesSession {
    /// The columns on which the rules are best seen: the first two that the chosen set tests, unless
    /// the lit rule tests neither. Edits do not count, or the plane would change under a drag.
    fn telling_axes(&self) -> Option<(usize, usize)> {
        let (shown, _) = self.shown()?;
        let found = self.bench.findings.done().filter(|found| found.recommended > 0);
        let mut columns =
            found.map_or(&shown, |found| &found.sets[found.choose(self.view.size)]).columns();
        if let Some(rule) = self.view.selected.and_then(|position| shown.rules.get(position)) {
            let lit = RuleSet { rules: vec![rule.clone()], ..shown.clone() }.columns();
            if !columns.iter().take(2).any(|column| lit.contains(column)) {
                columns = [lit, columns].concat();
            }
        }
        let first = *columns.first()?;
        let second = columns.into_iter().find(|&column| column != first).or_else(|| {
            let table = &self.bench.table;
            let usual = Plane::new(table, &table.all_rows(), None, None);
            [Some(usual.across), usual.up].into_iter().flatten().find(|&column| column != first)
        })?;
        Some((first.min(second), first.max(second)))
    }

    fn figures(&self, set: &RuleSet, unseen: Option<Confusion>) -> SetFigures {
        let table = &self.bench.table;
        let training = set.score(table, &table.all_rows()).confusion;
        SetFigures { conditions: set.conditions(), training, unseen }
    }

    fn found(&self) -> Option<Found> {
        let (bench, found) = (&self.bench, self.bench.findings.done()?);
        let at_size = |set: &RuleSet| {
            let unseen =
                bench.validation.done().map(|v| v.confusion(&bench.table, Some(set.conditions())));
            self.figures(set, unseen)
        };
        let at_caution = |(step, network): (usize, &LogicalNetwork)| {
            let unseen = bench.cautious_validation.done().map(|steps| steps[step].clone());
            self.figures(&network.rules(), unseen)
        };
        let in_words = |set: &RuleSet| (self.figures(set, None), set.sentences());
        let trade_off = bench.cautious.done().filter(|_| self.view.trade_off);
        let equivalents = bench.equivalents.done().filter(|_| self.view.equivalents);
        Some(Found {
            sets: self
                .lasting
                .sizes
                .get_or_init(|| found.sets.iter().map(at_size).collect())
                .clone(),
            recommended: found.recommended,
            chosen: found.choose(self.view.size),
            trade_off: trade_off
                .map(|networks| networks.iter().enumerate().map(at_caution).collect()),
            equivalents: equivalents.map(|sets| sets.iter().map(in_words).collect()),
            with_sums: bench
                .with_sums
                .done()
                .and_then(Option::as_ref)
                .map(|set| self.figures(set, None)),
            mlp: bench.baseline.done().cloned(),
            unvalidated: bench.validation.failure().map(Into::into),
        })
    }

    fn describe(&self, set: &RuleSet, network: LogicalNetwork, plane: &Plane) -> Shown {
        let (bench, view) = (&self.bench, &self.view);
        let (table, rows) = (&*bench.table, bench.table.all_rows());
        let is_own = self.own_in_view().is_some();
        let unseen = match self.caution_step() {
            _ if is_own => None,
            0 => bench.validation.done().map(|validation| validation.confusion(table, view.size)),
            step => bench.cautious_validation.done().map(|steps| steps[step].clone()),
        };
        let deviations = self.lasting.of(table).deviations.iter();
        let uncertainties: Vec<f64> =
            deviations.map(|deviation| deviation * view.uncertainty).collect();
        let (fuzzy, is_uncertain) = (FuzzyRules::new(set, &uncertainties), view.uncertainty > 0.0);
        let boxes = Boxes::new(set, plane);
        let position = |rule: Option<usize>| rule.unwrap_or(set.rules.len()).min(255) as u8;
        Shown {
            is_own,
            conditions: set.conditions(),
            rules: set.rules.iter().map(shown_rule).collect(),
            score: set.score(table, &rows),
            unseen,
            network,

            deciders: set.deciders(table, &rows).map(position).collect(),
            case: view.case.as_ref().and_then(|case| {
                Case::new(case, set, is_uncertain.then_some(&fuzzy), table, plane)
            }),
            haze: (is_uncertain || boxes.tiles.is_none()).then(|| haze(fuzzy, plane)),
            boxes,
        }
    }
}
