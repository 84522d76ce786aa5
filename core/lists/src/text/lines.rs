//! Bytes to lines, as they arrive and in bounded memory.

use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::printable;

const CHUNK_BYTES: usize = 16 * 1024;
const PLAIN_BYTES: usize = 32;
/// Enough of a file's start to tell its encoding by.
const SAMPLE_BYTES: usize = 256;
const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// How much text a reader takes before it refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    line_bytes: u64,
    file_bytes: u64,
}

impl Limits {
    /// The most bytes in one line, and in the whole file.
    pub const fn new(line_bytes: u64, file_bytes: u64) -> Self {
        Self {
            line_bytes,
            file_bytes,
        }
    }
}

/// Reads lines ended by LF, CRLF or CR, in UTF-8 or UTF-16, with or without a byte order mark. The
/// encoding of other text is guessed: see [`warning`](Self::warning). A line is given out as soon
/// as its end arrives, so this serves a prompt too.
pub struct Lines<'s> {
    name: String,
    source: Box<dyn Read + 's>,
    limits: Limits,
    is_unicode_only: bool,
    /// The encoding of the lines that are not UTF-8, once one has come.
    assumed: Option<&'static Encoding>,
    is_stated: bool,
    utf16: Option<Decoder>,
    /// Text not yet given out starts at `start`. UTF-16 is held here as UTF-8.
    buffer: Vec<u8>,
    start: usize,
    bytes_read: u64,
    at_end: bool,
    after_cr: bool,
    in_refused_line: bool,
    number: u64,
    line: String,
}

impl<'s> Lines<'s> {
    /// Opens a file. One that is over the limit is refused before any of it is read.
    pub fn open(path: &Path, limits: Limits) -> Result<Self, TextError> {
        let mut lines = Self::new(&path.display().to_string(), std::io::empty(), limits);
        let cause = match (path.metadata(), File::open(path)) {
            (Ok(found), _) if found.is_dir() => "is a folder, not a file".into(),
            (Ok(found), _) if found.len() > limits.file_bytes => over(limits.file_bytes),
            (_, Err(error)) => format!("cannot be read: {error}"),
            (_, Ok(file)) => {
                lines.source = Box::new(file);
                return Ok(lines);
            }
        };
        Err(lines.fault(None, cause))
    }

    /// Reads from `source`, which messages call `name`.
    pub fn new(name: &str, source: impl Read + 's, limits: Limits) -> Self {
        Self {
            name: name.into(),
            source: Box::new(source),
            limits,
            is_unicode_only: false,
            assumed: None,
            is_stated: false,
            utf16: None,
            buffer: Vec::new(),
            start: 0,
            bytes_read: 0,
            at_end: false,
            after_cr: false,
            in_refused_line: false,
            number: 0,
            line: String::new(),
        }
    }

    /// Refuses a line that is not Unicode, where its encoding would be guessed.
    #[must_use]
    pub fn unicode_only(mut self) -> Self {
        self.is_unicode_only = true;
        self
    }

    /// Takes the encoding that another file states, if it does, in place of a guess.
    pub(crate) fn stated(mut self, encoding: Option<&'static Encoding>) -> Self {
        (self.assumed, self.is_stated) = (encoding, encoding.is_some());
        self
    }

    /// All the lines that are left, each ended by LF.
    pub fn rest(&mut self) -> Result<String, TextError> {
        let mut text = String::new();
        while let Some(line) = self.next_line()? {
            text.extend([line, "\n"]);
            // Most of a long list needs no look line by line.
            let rest = &self.buffer[self.start..];
            // With no early exit, a chunk's bytes are all tested at once.
            let is_plain = |all, byte: &u8| all & matches!(byte, b'\n' | b' '..=b'~');
            let chunks = rest.chunks_exact(PLAIN_BYTES);
            let plain = chunks.take_while(|chunk| chunk.iter().fold(true, is_plain));
            let mut run = rest[..plain.count() * PLAIN_BYTES].iter();
            let run = &rest[..run.rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)];
            if !self.after_cr && run.len() as u64 <= self.limits.line_bytes {
                text += std::str::from_utf8(run).expect("it is ASCII");
                self.number += run.iter().filter(|&&byte| byte == b'\n').count() as u64;
                self.start += run.len();
            }
        }
        Ok(text)
    }

    /// What messages call the source.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line that says which encoding was assumed, if any line so far was not Unicode.
    pub fn warning(&self) -> Option<String> {
        Some(format!("{}: {}", printable(&self.name), self.assumption()?))
    }

    pub(crate) fn assumption(&self) -> Option<String> {
        let name = self.assumed.filter(|_| !self.is_stated)?.name();
        Some(format!(
            "is not Unicode, so {name} was assumed (save it as UTF-8 to be sure)"
        ))
    }

    /// The number of the line read last, from 1.
    pub fn line_number(&self) -> u64 {
        self.number
    }

    /// How much of the source has been read, which is a little ahead of the lines given out.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Whether the next line is already here, so that asking for it will not wait on the source.
    pub fn has_line_ready(&self) -> bool {
        let rest = &self.buffer[self.start..];
        let ends_last_line = self.after_cr && rest.first() == Some(&b'\n');
        rest[ends_last_line.into()..].iter().any(is_line_ending)
    }

    /// The next line without its ending, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<&str>, TextError> {
        if self.bytes_read == 0 {
            self.choose_encoding()?;
        }
        let mut searched = 0;
        loop {
            if self.after_cr && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let rest = &self.buffer[self.start..];
            let ending = rest[searched..].iter().position(is_line_ending);
            let length = ending.map_or(rest.len(), |offset| searched + offset);
            let is_whole = ending.is_some() || self.at_end;
            if self.at_end && rest.is_empty() {
                return Ok(None);
            } else if self.in_refused_line {
                self.pass(length);
                self.in_refused_line = !is_whole;
            } else if length as u64 > self.limits.line_bytes {
                self.number += 1;
                self.in_refused_line = true;
                return Err(self.line_fault(format!("the line {}", over(self.limits.line_bytes))));
            } else if is_whole {
                return self.decode_line(length).map(Some);
            } else {
                searched = length;
            }
            if !is_whole {
                self.read_chunk()?;
            }
        }
    }

    /// Steps over `length` bytes and the line ending after them, if there is one.
    fn pass(&mut self, length: usize) {
        self.start += length;
        if let Some(&ending) = self.buffer.get(self.start) {
            self.after_cr = ending == b'\r';
            self.start += 1;
        }
    }

    fn decode_line(&mut self, length: usize) -> Result<&str, TextError> {
        let start = self.start;
        self.pass(length);
        self.number += 1;
        let bytes = &self.buffer[start..start + length];
        // Any line may have a mark: files get joined end to end.
        let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
        // DOS ended a file with Ctrl-Z.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        if bytes.contains(&0) {
            return Err(self.line_fault("this is not plain text (UTF-8, UTF-16 or Windows-1252)"));
        }
        match std::str::from_utf8(bytes) {
            Ok(line) => Ok(line),
            Err(_) if self.is_unicode_only => Err(self.line_fault("the line is not UTF-8 text")),
            Err(_) => {
                let guess = || guess_encoding(&self.buffer[start..]);
                let assumed = self.assumed.get_or_insert_with(guess);
                self.line = assumed.decode_without_bom_handling(bytes).0.into();
                Ok(&self.line)
            }
        }
    }

    fn choose_encoding(&mut self) -> Result<(), TextError> {
        // A whole line is sample enough: someone at a prompt is waiting for its answer.
        while !self.at_end
            && self.buffer.len() < SAMPLE_BYTES
            && !self.buffer.iter().any(is_line_ending)
        {
            self.read_chunk()?;
        }
        // At a prompt, bytes that look like a mark are more likely a slip.
        let mark = Encoding::for_bom(&self.buffer).filter(|_| !self.is_unicode_only);
        let found = mark.map(|(encoding, _)| encoding);
        let found = found.or_else(|| unmarked_utf16(&self.buffer));
        if let Some(encoding) = found.filter(|&encoding| encoding != UTF_8) {
            self.utf16 = Some(encoding.new_decoder_with_bom_removal());
            let sample = std::mem::take(&mut self.buffer);
            self.append(&sample);
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<(), TextError> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let mut chunk = [0; CHUNK_BYTES];
        let length = loop {
            match self.source.read(&mut chunk) {
                Ok(length) => break length,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(self.fault(None, format!("cannot be read: {error}"))),
            }
        };
        self.bytes_read += length as u64;
        if self.bytes_read > self.limits.file_bytes {
            return Err(self.fault(None, over(self.limits.file_bytes)));
        }
        self.at_end = length == 0;
        self.append(&chunk[..length]);
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.utf16 else {
            return self.buffer.extend_from_slice(bytes);
        };
        let room = decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("a chunk is small"));
        // With that much room the decoder takes every byte; a broken pair becomes U+FFFD.
        let _ = decoder.decode_to_string(bytes, &mut text, self.at_end);
        self.buffer.extend_from_slice(text.as_bytes());
    }

    fn fault(&self, line: Option<u64>, cause: String) -> TextError {
        let name = printable(&self.name).into();
        TextError { name, line, cause }
    }

    fn line_fault(&self, cause: impl Into<String>) -> TextError {
        self.fault(Some(self.number), cause.into())
    }
}

fn is_line_ending(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn over(limit: u64) -> String {
    match limit.trailing_zeros() {
        0..10 => format!("is over the limit of {limit} bytes"),
        10..20 => format!("is over the limit of {} KiB", limit >> 10),
        _ => format!("is over the limit of {} MiB", limit >> 20),
    }
}

/// The likeliest encoding of text that is not Unicode.
fn guess_encoding(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // With little to go on, a Western domain tips the guess towards Windows-1252.
    let is_scant = sample.iter().filter(|byte| !byte.is_ascii()).count() < 8;
    detector.guess(is_scant.then_some(b"uk"), Utf8Detection::Deny)
}

/// UTF-16 with no byte order mark, which no library detects: half of it or more is Latin-1.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let is_latin = |high: usize| {
        let units = sample.chunks_exact(2);
        let latin = units.filter(|unit| unit[high] == 0 && unit[1 - high] != 0);
        latin.count() >= (sample.len() / 2).div_ceil(2).max(2)
    };
    is_latin(1)
        .then_some(UTF_16LE)
        .or(is_latin(0).then_some(UTF_16BE))
}

/// Text that could not be read. Its message gives the file, the line if one is at fault, and the
/// cause.
#[derive(Debug)]
pub struct TextError {
    name: String,
    line: Option<u64>,
    cause: String,
}

impl TextError {
    /// The number of the line at fault, from 1. Reading may go on after such a line; after a fault
    /// of the whole file, which gives `None`, it may not.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause alone, without the file and the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}: line {line}: {}", self.name, self.cause),
            None => write!(f, "{}: {}", self.name, self.cause),
        }
    }
}

impl core::error::Error for TextError {}
