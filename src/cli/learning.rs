//! `glassnet rules`

use super::choices::{ColumnChoices, RuleChoices};
use super::failure::{Failure, about, learning_flag, unreadable, with_flags};
use super::input::Input;
use super::progress::{wait, watch};
use clap::{Args, ValueEnum};
use glassnet::data::Table;
use glassnet::data::files::{Loaded, ReadError};
use glassnet::export::{RuleFile, Source, accuracy_as_text, percent, printable, rules_as_text};
use glassnet::rules::{
    FoldTasks, Folds, Options, RuleSet, RulesError, Validation, baseline, cautious_networks,
    cross_validate_with_help, search,
};
use std::io::Write;
use std::thread;

#[derive(Args)]
pub struct Learning {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Also measure the accuracy on unseen rows, by ten-fold cross-validation
    #[arg(long)]
    validate: bool,
    #[command(flatten)]
    columns: ColumnChoices,
    #[command(flatten)]
    rules: RuleChoices,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Python,
    Sql,
}

impl Learning {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let path = &self.input.file;
        let cannot_read = |error: ReadError| unreadable(path, &error, learning_flag);
        let (sheet, Loaded { table, readings, notes }) = wait("Reading", || {
            let sheet = self.input.sheet(self.columns.types.clone(), cannot_read)?;
            let loaded = self.columns.load(&sheet).map_err(cannot_read)?;
            // Only SQL looks at the text again, which is as large as the file.
            Ok::<_, Failure>(((self.format == Format::Sql).then_some(sheet), loaded))
        })?;
        for note in notes {
            let flags = note.remedies().iter().copied().filter_map(learning_flag);
            eprintln!("{}", printable(&with_flags(&note, "See", flags)));
        }

        let options = self.rules.options(&table).map_err(about(path))?;
        let set = self.find(&table, &options, out)?;
        if options.class_weights.is_empty()
            && let Some(class) = overlooked_class(&set, &table)
        {
            let class = printable(class);
            eprintln!("No rule gives the rare class \"{class}\". If it matters, try --balance.");
        }
        let file = || RuleFile::new(&set, &table, &readings).map_err(about(path));
        let source = sheet.as_ref().map_or(Source::Table(&table), Source::Sheet);
        let result = match self.format {
            Format::Text => rules_as_text(&set, &table),
            Format::Json => file()?.to_json().map_err(about(path))?,
            Format::Python => file()?.to_python(),
            Format::Sql => file()?.to_sql(source).map_err(cannot_read)?,
        };
        out.write_all(result.as_bytes())?;
        if self.validate {
            self.report(&self.validation(&table, &options)?, out)?;
        }
        Ok(())
    }

    /// Beside code or JSON a report goes to standard error, which keeps the result whole.
    fn report(&self, text: &str, out: &mut impl Write) -> Result<(), Failure> {
        match self.format {
            Format::Text => out.write_all(text.as_bytes())?,
            _ => eprint!("{text}"),
        }
        Ok(())
    }

    fn find(
        &self,
        table: &Table,
        options: &Options,
        out: &mut impl Write,
    ) -> Result<RuleSet, Failure> {
        let rows = table.all_rows();
        let found = watch("Finding rules", async |p| search(table, &rows, options, p).await);
        let found = found.map_err(about(&self.input.file))?;
        if found.recommended == 0 {
            self.report("No rule beats guessing the commonest class.\n", out)?;
        }
        let chosen = found.choose(self.rules.size);
        let Some(step) = self.rules.caution else { return Ok(found.sets[chosen].clone()) };
        let networks = watch("Adding caution", async |pulse| {
            cautious_networks(table, &rows, &found.networks[chosen], options, pulse).await
        });
        Ok(networks[step].rules())
    }

    fn validation(&self, table: &Table, options: &Options) -> Result<String, Failure> {
        let (path, size) = (&self.input.file, self.rules.size);
        let folds = Folds::deal(table, &table.all_rows(), options.seed).map_err(about(path))?;
        let found = validate_on_all_cores(table, &folds, options).map_err(about(path))?;
        let unseen = self.rules.caution.map_or_else(
            || found.confusion(table, size),
            |step| {
                watch("Validating caution", async |pulse| found.cautious(table, size, pulse).await)
                    .swap_remove(step)
            },
        );
        let network = watch("Training an MLP to compare", async |pulse| {
            baseline(table, &found.folds, options.seed, pulse).await
        });
        Ok(format!(
            "{}An MLP on the same folds: {}\n",
            accuracy_as_text("Cross-validated", &unseen, table.classes()),
            percent(network.map_err(about(path))?.accuracy.unwrap_or_default())
        ))
    }
}

/// A class that the rules never give, and that has a fifth of the commonest's rows at most.
fn overlooked_class<'a>(set: &RuleSet, table: &'a Table) -> Option<&'a str> {
    const RARE: f64 = 5.0;
    let is_given =
        |class| set.default_class == class || set.rules.iter().any(|rule| rule.class == class);
    let weights = Options::balancing_weights(table);
    let class = (0..weights.len()).find(|&class| weights[class] >= RARE && !is_given(Some(class)));
    class.map(|class| table.classes()[class].as_str())
}

fn validate_on_all_cores(
    table: &Table,
    folds: &Folds,
    options: &Options,
) -> Result<Validation, RulesError> {
    /// Each search takes several times the table's memory.
    const MOST_CELLS_AT_ONCE: usize = 200_000_000;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = cores.min(MOST_CELLS_AT_ONCE / (table.rows() * table.inputs().len()).max(1));
    let tasks = FoldTasks::default();
    let help = || {
        while let Some(fold) = { tasks.lock().lend(1).next() } {
            if let Some(found) = folds.help(fold, table, options) {
                tasks.lock().deliver(fold, found);
            }
        }
    };
    thread::scope(|scope| {
        (1..threads).for_each(|_| _ = scope.spawn(help));
        watch("Validating", async |pulse| {
            cross_validate_with_help(table, folds.clone(), options, &tasks, pulse).await
        })
    })
}
