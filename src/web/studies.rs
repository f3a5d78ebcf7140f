//! The studies that the page has asked for, kept up with the run.

use super::study_reports::{
    CriteriaReport, CrossValidationReport, RateMapReport, StartsReport, StudiesReport,
    SurfaceReport,
};
use glassnet::data::Role;
use glassnet::mlp::{Rule, WeightId};
use glassnet::train::Run;
use glassnet::train::study::{
    CriteriaStudy, CrossValidation, Descent, RateMap, Series, Slice, StartsStudy, Study, Surface,
};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct StudiesWanted {
    surface: Option<SurfaceWanted>,
    rate_map: bool,
    starts: bool,
    criteria: bool,
    /// The number of folds.
    cross_validation: Option<usize>,
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SurfaceWanted {
    weights: Option<[WeightId; 2]>,
    reach: Option<f32>,
    /// Where the descents start; at the network's own weights if none.
    from: Option<[f32; 2]>,
    /// Whether to add a descent without momentum.
    plain_too: bool,
}

#[derive(Default)]
pub struct Studies {
    surface: Option<Surface>,
    descents: Vec<Descent>,
    rate_map: Option<RateMap>,
    starts: Option<StartsStudy>,
    criteria: Option<CriteriaStudy>,
    cross_validation: Option<(usize, CrossValidation)>,
}

/// Keeps a study while it is wanted and current, and otherwise begins it again or drops it.
fn keep_up<S: Study>(
    study: &mut Option<S>,
    wanted: bool,
    run: &Run,
    begin: impl FnOnce(&Run) -> S,
) {
    let current = study.take().filter(|study| study.is_about(run));
    *study = wanted.then(|| current.unwrap_or_else(|| begin(run)));
}

impl Studies {
    pub fn follow(&mut self, run: &Run, wanted: &StudiesWanted, moving: bool) {
        keep_up(&mut self.rate_map, wanted.rate_map, run, RateMap::new);
        keep_up(&mut self.starts, wanted.starts, run, StartsStudy::new);
        keep_up(&mut self.criteria, wanted.criteria, run, CriteriaStudy::new);
        let kept =
            self.cross_validation.take().filter(|kept| Some(kept.0) == wanted.cross_validation);
        let mut study = kept.map(|kept| kept.1);
        let folds = wanted.cross_validation.unwrap_or_default();
        keep_up(&mut study, folds > 0, run, |run| CrossValidation::new(run, folds));
        self.cross_validation = study.map(|study| (folds, study));
        self.follow_surface(run, wanted.surface.as_ref(), moving);
    }

    fn follow_surface(&mut self, run: &Run, wanted: Option<&SurfaceWanted>, moving: bool) {
        let Some(wanted) = wanted else {
            (self.surface, self.descents) = (None, Vec::new());
            return;
        };
        // While the network moves, a surface that began again at every change would never be done.
        let progress = self
            .surface
            .iter()
            .map(Study::progress)
            .chain(self.descents.iter().map(Study::progress));
        if moving && progress.fold(1.0, f64::min) < 1.0 {
            return;
        }
        let slice = Slice::new(run, wanted.weights);
        let reach = wanted.reach.unwrap_or_else(|| slice.natural_reach());
        if self.surface.as_ref().is_none_or(|s| {
            !s.is_about(run) || (s.slice.weights, s.reach) != (slice.weights, reach)
        }) {
            (self.surface, self.descents) = (Some(Surface::new(slice.clone(), reach)), Vec::new());
        }
        let (from, rule) = (wanted.from.unwrap_or(slice.position()), Descent::rule_of(run));
        let rules = [rule, Rule { momentum: 0.0, ..rule }];
        let rules = &rules[..1 + usize::from(wanted.plain_too)];
        if !self
            .descents
            .iter()
            .map(|d| (d.path[0].0, d.rule))
            .eq(rules.iter().map(|&rule| (from, rule)))
        {
            self.descents =
                rules.iter().map(|&rule| Descent::new(slice.clone(), from, rule)).collect();
        }
    }

    /// Works on the first unfinished study, the quickest kinds first. Returns false if there is none.
    pub fn advance(&mut self, work: usize) -> bool {
        let surface = self.surface.iter_mut().map(|surface| surface as &mut dyn Study);
        let descents = self.descents.iter_mut().map(|descent| descent as &mut dyn Study);
        let advance = |study: &mut dyn Study| (study.progress() < 1.0).then(|| study.advance(work));
        surface.chain(descents).find_map(advance).is_some()
            || self.series().find_map(|series| advance(series)).is_some()
    }

    /// Those made of trials, in the order in which they are worked on.
    pub fn series(&mut self) -> impl Iterator<Item = &mut dyn Series> {
        fn series<S: Series>(study: &mut S) -> &mut dyn Series {
            study
        }
        let cross_validation = self.cross_validation.as_mut().map(|kept| series(&mut kept.1));
        [
            self.criteria.as_mut().map(series),
            self.starts.as_mut().map(series),
            cross_validation,
            self.rate_map.as_mut().map(series),
        ]
        .into_iter()
        .flatten()
    }

    pub fn report(&self, run: &Run) -> StudiesReport {
        StudiesReport {
            surface: self
                .surface
                .as_ref()
                .map(|surface| SurfaceReport::new(surface, &self.descents, run)),
            rate_map: self.rate_map.as_ref().map(RateMapReport::new),
            starts: self.starts.as_ref().map(|study| StartsReport {
                progress: study.progress(),
                most_epochs: StartsStudy::MOST_EPOCHS,
                goal: study.goal,
                results: study.results.clone(),
            }),
            criteria: (self.criteria.as_ref()).map(|study| CriteriaReport {
                progress: study.progress(),
                results: study.results.clone(),
            }),
            cross_validation: self.cross_validation.as_ref().map(|(_, study)| {
                CrossValidationReport {
                    progress: study.progress(),
                    folds: study.folds.iter().map(Vec::len).collect(),
                    test_rows: run.trainer.patterns(Role::Test).len(),
                    present_fold: study.present_fold(),
                    epochs: study.epochs,
                    sizes: CrossValidation::SIZES.into(),
                    results: study.results.clone(),
                    verdict: study.verdict.clone(),
                }
            }),
        }
    }
}
