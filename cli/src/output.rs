//! Results to standard output or a file, and everything else to standard error.

use homefun_classroom::save_printed;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Whether the answer was a positive one: a path, say, or a right table.
pub type Outcome<T = bool> = Result<T, Box<dyn std::error::Error>>;

/// Endings that promise a format. Any other is the user's own business.
const FORMATS: &str = "bmp csv docx dot eps gif gv htm html ipynb jpeg jpg json pdf png pptx ps svg \
                       svgz tif tiff webp xlsx";

/// Writes a message. Unlike `eprintln!`, it does not panic if standard error is closed.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes a result. A reader that has gone away, as `head` does, is no error.
pub fn print(result: impl Display) -> Outcome {
    print_while_read(result)?;
    Ok(true)
}

/// As `print`, and says whether anyone is still reading.
pub fn print_while_read(result: impl Display) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 14, io::stdout().lock());
    match write!(out, "{result}").and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write the output: {error}").into()),
    }
}

pub fn ending(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}

/// Refuses a name that promises another format than one of `endings`.
pub fn check_ending(output: &Path, endings: &[&str]) -> Outcome<()> {
    let ending = ending(output);
    if endings.contains(&ending.as_str()) || !FORMATS.split(' ').any(|format| format == ending) {
        return Ok(());
    }
    let ours = endings[0];
    Err(format!("{output:?} would hold {ours}, not {ending}; end its name in .{ours}").into())
}

/// The file that is read for `path`, which may be `-`.
pub fn as_input(path: &Path) -> &Path {
    if path == "-" {
        Path::new("/dev/stdin")
    } else {
        path
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other && one.is_file(),
        _ => false,
    }
}

/// Writes a result to the file that `-o` names.
pub fn write(output: &Path, result: impl Display) -> Outcome {
    if output == Path::new("-") || is_same_file(output, Path::new("/dev/stdout")) {
        return print(result);
    }
    // Ctrl-C or `kill` makes the save fail, which clears its draft away. A pipe has no draft, and may block.
    let signal = Arc::new(AtomicUsize::new(0));
    if output.is_file() || !output.exists() {
        for number in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }
    }
    let saved = save_printed(
        output,
        fmt::from_fn(|out| {
            write!(
                UntilSignal {
                    out,
                    signal: &signal
                },
                "{result}"
            )
        }),
    );
    if let number @ 1.. = signal.load(Relaxed) {
        std::process::exit(128 + number as i32);
    }
    saved?;
    Ok(true)
}

struct UntilSignal<'a> {
    out: &'a mut dyn fmt::Write,
    signal: &'a AtomicUsize,
}

impl fmt::Write for UntilSignal<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.signal.load(Relaxed) != 0 {
            return Err(fmt::Error);
        }
        self.out.write_str(text)
    }
}
