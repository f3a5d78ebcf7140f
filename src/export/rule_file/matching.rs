//! A file's rules as rules over a table, matched by the names of columns, classes and categories.

use super::RuleFile;
use crate::data::Table;
use crate::data::files::{Type, plain, position_of};
use crate::export::source::{Mismatch, check_type, input_called};
use crate::rules::{Category, Comparison, Feature, Rule, RuleSet, Test};

impl RuleFile {
    /// A listed category that the table lacks is [`Category::ABSENT`].
    pub fn rules_over(&self, table: &Table) -> Result<RuleSet, Mismatch> {
        let (target, classes) = (table.target().name.clone(), table.classes().to_vec());
        if plain(&target) != plain(&self.set.target) {
            return Err(Mismatch::Target { expected: self.set.target.clone(), found: target });
        }
        let class = |name: &String| {
            position_of(name, &classes)
                .ok_or_else(|| Mismatch::Class { name: name.clone(), known: classes.join(", ") })
        };
        let answers = self.set.classes.iter().map(class).collect::<Result<Vec<_>, _>>()?;
        let inputs = self.readings.iter().map(|reading| input_called(table, &reading.name));
        let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
        let rule = |rule: &Rule| {
            let of = rule.of.iter().map(|test| test_over(table, &inputs, test));
            let class = rule.class.map(|class| answers[class]);
            Ok(Rule { class, at_least: rule.at_least, of: of.collect::<Result<_, _>>()? })
        };
        let rules = self.set.rules.iter().map(rule).collect::<Result<_, _>>()?;
        let default_class = self.set.default_class.map(|class| answers[class]);
        Ok(RuleSet { target, classes, rules, default_class })
    }
}

/// `inputs` has the place in `table` of each of the file's columns.
fn test_over(table: &Table, inputs: &[usize], test: &Test) -> Result<Test, Mismatch> {
    let terms = test.feature.terms.iter().map(|term| (inputs[term.column], term.weight));
    let Some(position) = test.feature.column().map(|column| inputs[column]) else {
        terms.clone().try_for_each(|(at, _)| check_type(&table.inputs()[at], Type::Number))?;
        return Ok(Test { feature: Feature::sum(table, terms), ..test.clone() });
    };
    let column = &table.inputs()[position];
    let recoded = |listed: &[Category]| {
        let names = column.category_names();
        let category = |Category { name, .. }: &Category| match position_of(name, names) {
            Some(code) => Category { code, name: names[code].clone() },
            None => Category { code: Category::ABSENT, name: name.clone() },
        };
        check_type(column, Type::Category).map(|()| listed.iter().map(category).collect())
    };
    let comparison = match &test.comparison {
        Comparison::In(listed) => Comparison::In(recoded(listed)?),
        Comparison::NotIn(listed) => Comparison::NotIn(recoded(listed)?),
        other => other.clone(),
    };
    if test.threshold().is_some() {
        check_type(column, if test.feature.is_date { Type::Date } else { Type::Number })?;
    }
    Ok(Test::new(position, column, comparison))
}
