//! How each program starts and ends: arguments in, messages and an exit status out.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::SystemTime;

use pocketwords_core::deal::{DealNumber, Dealer};
use pocketwords_core::dictionary::ListError;
use pocketwords_core::text::{TextError, printable};

const LICENCES: &str = "licences";

static NAME: OnceLock<String> = OnceLock::new();

pub type Result<T = (), E = Stop> = std::result::Result<T, E>;

/// Why a program ends before its work is done.
#[derive(Debug)]
pub enum Stop {
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
    /// `solve` found nothing: exit 1.
    NoSolution(String),
    /// Bad input, or a system that refused: exit 2.
    Trouble(String),
}

impl Stop {
    pub fn trouble(cause: impl Display) -> Self {
        Self::Trouble(cause.to_string())
    }

    pub fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Trouble(format!("{subject}: {cause}"))
    }

    pub fn on_line(file: &str, line: u64, cause: impl Display) -> Self {
        Self::about(file, format_args!("line {line}: {cause}"))
    }

    pub fn not_written(file: &std::path::Path, cause: impl Display) -> Self {
        Self::about(file.display(), format_args!("cannot be written: {cause}"))
    }

    /// The first failure, except that a closed pipe never hides a lost result.
    pub fn worse(outcome: Result, saved: Result) -> Result {
        match outcome {
            Ok(()) | Err(Self::ClosedPipe) => saved.and(outcome),
            Err(_) => outcome,
        }
    }
}

/// For writes to standard output only: every other file's error must name that file.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::not_written("standard output".as_ref(), error),
        }
    }
}

impl From<TextError> for Stop {
    fn from(error: TextError) -> Self {
        Self::trouble(error)
    }
}

impl From<ListError> for Stop {
    fn from(error: ListError) -> Self {
        Self::trouble(error)
    }
}

/// Parses the arguments, runs the program and reports how it ended.
pub fn run<A: clap::Parser>(program: impl FnOnce(A) -> Result) -> ExitCode {
    NAME.get_or_init(|| A::command().get_name().into());
    let outcome = match parse() {
        Ok(Some(arguments)) => program(arguments),
        Ok(None) => io::stdout()
            .write_all(include_bytes!("../notices.txt"))
            .map_err(Stop::from),
        Err(help) if !help.use_stderr() => help.print().map_err(Stop::from),
        Err(error) => {
            // clap quotes the argument at fault as it came.
            for line in error.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", printable(line));
            }
            return ExitCode::from(2);
        }
    };
    ExitCode::from(report(outcome))
}

/// A program's arguments, with those that every program takes.
pub fn command<A: clap::Parser>() -> clap::Command {
    let licences = clap::Arg::new(LICENCES).long(LICENCES).alias("licenses");
    A::command().arg(
        licences
            .action(clap::ArgAction::SetTrue)
            .exclusive(true)
            .help("Print the licences of the program, its words and its libraries"),
    )
}

/// `None` if the licences are asked for instead.
fn parse<A: clap::Parser>() -> Result<Option<A>, clap::Error> {
    let matches = command::<A>().try_get_matches()?;
    let wants_program = !matches.get_flag(LICENCES);
    wants_program
        .then(|| A::from_arg_matches(&matches))
        .transpose()
}

/// Says why a program has stopped, and gives its exit status.
pub fn report(outcome: Result) -> u8 {
    let (message, status) = match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => return 0,
        Err(Stop::NoSolution(message)) => (message, 1),
        Err(Stop::Trouble(message)) => (message, 2),
    };
    warn(message);
    status
}

/// Says what the player can do instead.
pub fn no_window(cause: &str) -> Stop {
    Stop::trouble(format_args!(
        "cannot open a window ({cause}); in a terminal, run `boggle`, `acrosswords`, \
         or `pocketwords words`, `score`, `solve` or `--script`"
    ))
}

/// Writes one line to standard error. If that fails there is nowhere left to say so.
pub fn warn(message: impl Display) {
    let name = NAME.get().map_or("pocketwords", String::as_str);
    let _ = writeln!(io::stderr(), "{name}: {}", printable(&message.to_string()));
}

/// Someone's own text in quotes, cut short and safe to show.
pub fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("\"{}...\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// A count with its noun: `1 point`, `2 points`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Differs on every run: the system seeds `RandomState`.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}

pub fn dealer(seed: Option<DealNumber>) -> Dealer {
    seed.map_or_else(|| Dealer::from_entropy(entropy()), Dealer::starting_at)
}
