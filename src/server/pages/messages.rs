//! Compiles a Fluent file to the JSON that web/core/messages.js words, so no page needs a parser.
//!
//! A pattern is a string or a list of parts. A part is a string, `[argument]`, or
//! `[argument, {key: pattern}, default key]`.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

/// Patterns by id.
pub(super) type Compiled = Map<String, Value>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum CompileError {
    #[error("line {line}: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("{id} has a term, an attribute, a function or a reference, which pages cannot word")]
    Unsupported { id: String },
}

pub(super) fn compile(source: &str) -> Result<Compiled, CompileError> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        let line = 1 + before.filter(|byte| *byte == b'\n').count();
        CompileError::Syntax { line, cause: errors[0].to_string() }
    })?;
    let entries = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => {
            let value = message.value.as_ref().filter(|_| message.attributes.is_empty());
            Some((message.id.name, value.and_then(pattern)))
        }
        Entry::Term(term) => Some((term.id.name, None)),
        _ => None,
    });
    entries
        .map(|(id, value)| {
            Ok((id.into(), value.ok_or(CompileError::Unsupported { id: id.into() })?))
        })
        .collect()
}

/// Puts the text of each message that has no arguments in place of its `{{id}}`.
pub(super) fn fill_in(html: &str, messages: &Compiled) -> String {
    let texts = messages.iter().filter_map(|(id, pattern)| Some((id, pattern.as_str()?)));
    texts.fold(html.into(), |html: String, (id, text)| {
        let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        html.replace(&["{{", id, "}}"].concat(), &escaped)
    })
}

fn pattern(source: &Pattern<&str>) -> Option<Value> {
    let parts = source.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    });
    let parts: Vec<Value> = parts.collect::<Option<_>>()?;
    let plain: Option<String> = parts.iter().map(Value::as_str).collect();
    Some(plain.map_or(Value::Array(parts), Value::String))
}

fn placeable(expression: &Expression<&str>) -> Option<Value> {
    use InlineExpression::{NumberLiteral, StringLiteral, VariableReference};
    match expression {
        Expression::Inline(VariableReference { id }) => Some(json!([id.name])),
        Expression::Inline(StringLiteral { value } | NumberLiteral { value }) => {
            Some(json!(unescape_unicode_to_string(value)))
        }
        Expression::Select { selector: VariableReference { id }, variants } => {
            let default = key(&variants.iter().find(|variant| variant.default)?.key);
            let patterns =
                variants.iter().map(|it| Some((key(&it.key).into(), pattern(&it.value)?)));
            Some(json!([id.name, patterns.collect::<Option<Compiled>>()?, default]))
        }
        _ => None,
    }
}

fn key<'a>(key: &VariantKey<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: text } | VariantKey::NumberLiteral { value: text }) = key;
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_arguments_and_choices_compile() {
        let source =
            "# Why.\na = A{ \"\\u00A0\" }b\nb = { $n ->\n [0] None\n *[other] { $n } left\n}";
        let choice = json!([["n", { "0": "None", "other": [["n"], " left"] }, "other"]]);
        assert_eq!(json!(compile(source).unwrap()), json!({ "a": "A\u{a0}b", "b": choice }));
    }

    #[test]
    fn what_pages_cannot_word_is_refused() {
        for source in ["-a = A", "a = { b }", "a = { NUMBER($n) }", "a = A\n  .title = B"] {
            assert_eq!(compile(source), Err(CompileError::Unsupported { id: "a".into() }));
        }
        assert!(matches!(compile("a = A\nb: B"), Err(CompileError::Syntax { line: 2, .. })));
    }

    #[test]
    fn a_message_stays_text_in_html() {
        let messages = compile("a = <\"A\" & B>").unwrap();
        assert_eq!(fill_in("<p>{{a}}</p>", &messages), "<p>&lt;&quot;A&quot; &amp; B></p>");
    }
}
