//! Just enough of five languages to tell code from comments and strings. Real parsers would add
//! tens of megabytes of C to every install.

use super::Syntax;

/// What stands in the tokens for any string, character or regular expression.
const LITERAL: &str = "\"";
/// Deeper interpolation than this is read as plain string.
const MAX_DEPTH: usize = 32;

/// Names, numbers and single marks, without comments and with literals emptied.
pub(super) fn tokens(source: &str, syntax: Syntax) -> Vec<&str> {
    let mut lexer = Lexer { rest: source, syntax, previous: "", depth: 0 };
    std::iter::from_fn(|| lexer.next()).collect()
}

struct Lexer<'a> {
    rest: &'a str,
    syntax: Syntax,
    previous: &'a str,
    depth: usize,
}

/// How a string goes on and ends.
struct Quote<'a> {
    close: &'a str,
    has_escapes: bool,
    spans_lines: bool,
    /// What opens a piece of code inside it.
    hole: Option<&'static str>,
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Lexer<'a> {
    fn next(&mut self) -> Option<&'a str> {
        while self.skip_space_or_comment() {}
        let first = self.rest.chars().next()?;
        self.previous = if self.skip_literal() {
            LITERAL
        } else if is_name_part(first) {
            self.take(self.rest.find(|c| !is_name_part(c)).unwrap_or(self.rest.len()))
        } else {
            self.take(first.len_utf8())
        };
        Some(self.previous)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn skip_char(&mut self) {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8));
    }

    fn skip_space_or_comment(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        let is_python = self.syntax == Syntax::Python;
        // A C# directive such as #region is followed by free text.
        let is_hash_line = (is_python || self.syntax == Syntax::CSharp) && self.eat("#");
        if is_hash_line || (!is_python && self.eat("//")) {
            self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            return true;
        }
        let mut open = usize::from(!is_python && self.eat("/*"));
        let was_comment = open > 0;
        while open > 0 && !self.rest.is_empty() {
            if self.eat("*/") {
                open -= 1;
            } else if self.syntax == Syntax::Rust && self.eat("/*") {
                open += 1;
            } else {
                self.skip_char();
            }
        }
        was_comment
    }

    fn skip_literal(&mut self) -> bool {
        let marks: &[char] = match self.syntax {
            Syntax::Rust => &['b', 'c', 'r', '#'],
            Syntax::CSharp => &['$', '@'],
            _ => &[],
        };
        let body = self.rest.trim_start_matches(marks);
        let prefix = &self.rest[..self.rest.len() - body.len()];
        let quotes = body.bytes().take_while(|&byte| byte == b'"').count();
        let raw_close;
        let plain = |close| Quote { close, has_escapes: true, spans_lines: false, hole: None };
        let raw = |close| Quote { close, has_escapes: false, spans_lines: true, hole: None };
        let (opening, quote) = match (self.syntax, body.as_bytes()) {
            (Syntax::Rust, [b'"', ..]) if prefix.contains('r') => {
                raw_close = format!("\"{}", prefix.trim_start_matches(['b', 'c', 'r']));
                (1, raw(&raw_close))
            }
            (Syntax::Rust, [b'"', ..]) => (1, Quote { spans_lines: true, ..plain("\"") }),
            // Otherwise it is a lifetime.
            (Syntax::Rust, [b'\'', next, ..])
                if *next != b'\\' && body.chars().nth(2) != Some('\'') =>
            {
                return false;
            }
            (Syntax::CSharp, _) if quotes >= 3 && !prefix.contains('@') => {
                (quotes, raw(&body[..quotes]))
            }
            (Syntax::CSharp, [b'"', ..]) => {
                let quote = if prefix.contains('@') { raw("\"") } else { plain("\"") };
                (1, Quote { hole: prefix.contains('$').then_some("{"), ..quote })
            }
            (Syntax::Python | Syntax::Java, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
                (3, Quote { spans_lines: true, ..plain(&body[..3]) })
            }
            (Syntax::TypeScript, [b'`', ..]) => {
                (1, Quote { spans_lines: true, hole: Some("${"), ..plain("`") })
            }
            (Syntax::TypeScript, [b'/', ..]) if self.expects_a_value() => {
                return self.skip_regex();
            }
            (_, [b'"' | b'\'', ..]) => (1, plain(&body[..1])),
            _ => return false,
        };
        self.take(prefix.len() + opening);
        self.skip_to_close(&quote);
        true
    }

    fn skip_to_close(&mut self, quote: &Quote) {
        // A verbatim C# string writes a quote as two.
        let doubles = self.syntax == Syntax::CSharp && !quote.has_escapes && quote.close == "\"";
        while !self.rest.is_empty() && (quote.spans_lines || !self.rest.starts_with('\n')) {
            if (doubles && self.eat("\"\"")) || (quote.hole == Some("{") && self.eat("{{")) {
                continue;
            }
            if self.eat(quote.close) {
                return;
            }
            if self.depth < MAX_DEPTH && quote.hole.is_some_and(|hole| self.eat(hole)) {
                self.skip_hole();
                continue;
            }
            if quote.has_escapes && self.eat("\\") {
                self.eat("\r");
            }
            self.skip_char();
        }
    }

    fn skip_hole(&mut self) {
        (self.depth, self.previous) = (self.depth + 1, "{");
        let mut open = 1;
        while open > 0
            && let Some(token) = self.next()
        {
            open += i32::from(token == "{") - i32::from(token == "}");
        }
        self.depth -= 1;
    }

    /// Where a slash starts a regular expression rather than dividing or closing a JSX tag.
    fn expects_a_value(&self) -> bool {
        let is_operator = self.previous.len() == 1 && "(,=:[!&|?{;>".contains(self.previous);
        is_operator || ["", "return", "typeof", "case"].contains(&self.previous)
    }

    fn skip_regex(&mut self) -> bool {
        self.skip_char();
        let mut is_in_class = false;
        while !self.rest.is_empty()
            && !self.rest.starts_with('\n')
            && (is_in_class || !self.eat("/"))
        {
            if !self.eat("\\") && self.rest.starts_with(['[', ']']) {
                is_in_class = self.rest.starts_with('[');
            }
            self.skip_char();
        }
        true
    }
}
