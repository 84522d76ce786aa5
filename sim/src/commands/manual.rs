//! `pocketwords completions` and `manual`: both are made from a program's own arguments.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::program::{self, Result};

#[derive(clap::Args)]
pub struct Completions {
    /// The shell that will read it
    shell: Shell,
    #[command(flatten)]
    subject: Subject,
}

#[derive(clap::Args)]
pub struct Subject {
    /// The program that it is for
    #[arg(default_value = "pocketwords")]
    program: Program,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Program {
    Pocketwords,
    Boggle,
    Acrosswords,
}

impl Subject {
    fn command(&self) -> Command {
        match self.program {
            Program::Pocketwords => program::command::<super::Arguments>(),
            Program::Boggle => program::command::<crate::boggle::Arguments>(),
            Program::Acrosswords => program::command::<crate::across::Arguments>(),
        }
    }
}

pub fn write_completions(arguments: &Completions) -> Result {
    let mut command = arguments.subject.command();
    let name = command.get_name().to_owned();
    // The generator panics if a write fails, as it would on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command where `Man` would refer to a page for each.
pub fn write_page(subject: &Subject) -> Result {
    let mut program = subject.command().disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    write_notes(&program, &mut page)?;
    man.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let (man, mut parts) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut parts)?;
        man.render_synopsis_section(&mut parts)?;
        write_notes(command, &mut parts)?;
        man.render_options_section(&mut parts)?;
        writeln!(
            page,
            ".SH \"POCKETWORDS {}\"",
            command.get_name().to_uppercase()
        )?;
        page.extend(without_headings(&parts).bytes());
    }
    Ok(io::stdout().write_all(&page)?)
}

/// What `--help` ends with.
fn write_notes(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut notes = Vec::new();
    if command.get_after_help().is_some() {
        Man::new(command.clone()).render_extra_section(&mut notes)?;
    }
    page.write_all(without_headings(&notes).as_bytes())
}

fn without_headings(roff: &[u8]) -> String {
    let roff = String::from_utf8_lossy(roff);
    let lines = roff.lines().map(|line| match line.starts_with(".SH") {
        true => ".PP",
        false => line,
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}
