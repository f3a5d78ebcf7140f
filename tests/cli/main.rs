//! The `glassnet` command, as a user runs it.

mod choices;
mod exports;
mod predict;
mod reading;
mod rules;

use std::process::Command;

const IRIS: &str = include_str!("../../src/data/sets/iris.csv");

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Outcome {
    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    #[track_caller]
    fn refused_with(self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.errors);
        assert!(self.errors.contains(cause), "\"{}\" should say \"{cause}\"", self.errors);
    }
}

/// Runs `glassnet COMMAND FILE… OPTION…` on files with these contents.
fn glassnet(command: &str, files: &[&[u8]], options: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let paths = files.iter().enumerate().map(|(index, bytes)| {
        let path = folder.path().join(index.to_string());
        std::fs::write(&path, bytes).unwrap();
        path
    });
    let run = Command::new(env!("CARGO_BIN_EXE_glassnet"))
        .arg(command)
        .args(paths)
        .args(options)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: run.status.code().unwrap(), out: text(run.stdout), errors: text(run.stderr) }
}

fn rules(table: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    glassnet("rules", &[table.as_ref()], options)
}

/// Iris with each line rewritten. The header is line 0.
fn iris_with(line: impl Fn(usize, &str) -> String) -> String {
    IRIS.lines().enumerate().map(|(number, text)| line(number, text) + "\n").collect()
}
