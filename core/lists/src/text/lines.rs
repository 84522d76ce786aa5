//! Bytes to lines, as they arrive and in bounded memory.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::error::{Cause, TextError};
use super::{encoding, printable};

const CHUNK_BYTES: usize = 16 * 1024;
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
        let name = path.display().to_string();
        let refuse = |cause| TextError {
            name: name.clone(),
            line: None,
            cause,
        };
        match path.metadata() {
            Ok(found) if found.is_dir() => return Err(refuse(Cause::Folder)),
            Ok(found) if found.len() > limits.file_bytes => {
                return Err(refuse(Cause::FileTooLong(limits.file_bytes)));
            }
            _ => {}
        }
        let file = File::open(path).map_err(|error| refuse(Cause::Io(error)))?;
        Ok(Self::new(&name, file, limits))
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
    pub(crate) fn rest(&mut self) -> Result<String, TextError> {
        let mut text = String::new();
        while let Some(line) = self.next_line()? {
            text.extend([line, "\n"]);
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
                return Err(self.line_fault(Cause::LineTooLong(self.limits.line_bytes)));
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
            return Err(self.line_fault(Cause::Binary));
        }
        match std::str::from_utf8(bytes) {
            Ok(line) => Ok(line),
            Err(_) if self.is_unicode_only => Err(self.line_fault(Cause::NotUtf8)),
            Err(_) => {
                let guess = || encoding::guess(&self.buffer[start..]);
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
        let found = found.or_else(|| encoding::unmarked_utf16(&self.buffer));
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
                Err(error) => return Err(self.file_fault(Cause::Io(error))),
            }
        };
        self.bytes_read += length as u64;
        if self.bytes_read > self.limits.file_bytes {
            return Err(self.file_fault(Cause::FileTooLong(self.limits.file_bytes)));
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

    fn file_fault(&self, cause: Cause) -> TextError {
        TextError {
            name: self.name.clone(),
            line: None,
            cause,
        }
    }

    fn line_fault(&self, cause: Cause) -> TextError {
        TextError {
            line: Some(self.number),
            ..self.file_fault(cause)
        }
    }
}

fn is_line_ending(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
