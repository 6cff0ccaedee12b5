//! Extracts the error message from a program's output, in bounded memory.

/// The rest of a longer line is discarded.
const MAX_LINE_BYTES: usize = 1000;
/// Past twice this length, the recent text is cut to its last this many bytes.
const RECENT_TEXT_BYTES: usize = 64 << 10;
const ESCAPE: u8 = 0x1b;
pub const XLIB_ABORT_PREFIX: &str = "X Error of failed request";
const SANITIZER_ABORT_PREFIX: &str = "ERROR: AddressSanitizer";

/// Parses one of standard output and standard error.
#[derive(Clone, Default)]
pub struct OutputParser {
    line: Vec<u8>,
    is_in_escape_sequence: bool,
    recent_text: Vec<u8>,
    last_line: String,
    /// The first line that contains the word `Error`.
    error_line: Option<String>,
    /// The first text after that word.
    message: String,
    abort_line: Option<String>,
}

impl OutputParser {
    /// Colors and other escape sequences are removed.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match byte {
                ESCAPE => {
                    self.is_in_escape_sequence = true;
                    // The sequence may move the cursor, so the numbers around it are separate.
                    self.recent_text.push(b' ');
                }
                b'\n' => {
                    self.recent_text.push(byte);
                    self.finish_line();
                }
                _ if self.is_in_escape_sequence => self.is_in_escape_sequence = !byte.is_ascii_alphabetic(),
                0 => {}
                _ => {
                    self.recent_text.push(byte);
                    self.line.extend((self.line.len() < MAX_LINE_BYTES).then_some(byte));
                }
            }
        }
        if self.recent_text.len() > 2 * RECENT_TEXT_BYTES {
            self.recent_text.drain(..self.recent_text.len() - RECENT_TEXT_BYTES);
        }
    }

    pub fn take_recent_text(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.recent_text)).into_owned()
    }

    fn finish_line(&mut self) {
        let line = String::from_utf8_lossy(&self.line).trim().to_owned();
        self.line.clear();
        self.is_in_escape_sequence = false;
        if !has_words(&line) {
            return;
        }
        if line.contains(SANITIZER_ABORT_PREFIX) || line.contains(XLIB_ABORT_PREFIX) {
            self.abort_line.get_or_insert_with(|| line.clone());
        } else if self.error_line.is_some() {
            if self.message.is_empty() {
                self.message = line.clone();
            }
        } else if line.split(|character: char| !character.is_alphanumeric()).any(|word| word == "Error") {
            if has_words(&line.replacen("Error", "", 1)) {
                self.message = line.clone();
            }
            self.error_line = Some(line.clone());
        }
        self.last_line = line;
    }
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// `text` without its digits, which vary between otherwise equal messages.
pub fn strip_digits(text: &str) -> String {
    text.replace(|character: char| character.is_ascii_digit(), "")
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub error_line: Option<String>,
    /// The text that follows `Error`, or else the last line.
    pub message: String,
    /// AddressSanitizer and Xlib turn a fault into this line and an ordinary exit.
    pub abort_line: Option<String>,
}

impl Transcript {
    pub fn new(mut stdout: OutputParser, mut stderr: OutputParser) -> Self {
        stdout.finish_line();
        stderr.finish_line();
        let abort_line = stderr.abort_line.take().or(stdout.abort_line.take());
        // A program may print `Error` on one stream and its message on the other.
        let parsers = if stdout.error_line.is_some() { [stdout, stderr] } else { [stderr, stdout] };
        let error_line = parsers[0].error_line.clone();
        let messages =
            parsers.map(|parser| if parser.error_line.is_some() { parser.message } else { parser.last_line });
        let message = messages.into_iter().find(|message| !message.is_empty()).unwrap_or_default();
        Self { error_line, message, abort_line }
    }

    pub fn has_error(&self) -> bool {
        self.error_line.is_some()
    }

    /// Whether the message contains any of the lowercase `keywords`, in either case.
    pub fn contains_any(&self, keywords: &[&str]) -> bool {
        let message = self.message.to_lowercase();
        keywords.iter().any(|keyword| message.contains(keyword))
    }

    pub fn message_template(&self) -> String {
        strip_digits(&self.message)
    }
}
