//! The `glassnet` command.

mod cli;

use clap::Parser;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match cli::Command::parse().run(&mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        // As when `head` has read enough.
        Err(cli::Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::from(BAD_INPUT)
        }
    }
}
