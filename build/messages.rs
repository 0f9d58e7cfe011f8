//! Declares each message of the English catalogue as a struct with a field for each argument, so
//! that the compiler checks every use of `message!`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A build without the program, such as the one that a page downloads, leaves these out.
const PROGRAM_ONLY: [&str; 7] =
    ["classes", "commands", "homework", "line", "progress", "screen", "terminal"];

pub fn declare(paths: &[PathBuf]) -> io::Result<String> {
    let paths = paths.iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
    let has_program = env::var_os("CARGO_FEATURE_CLI").is_some();
    let is_programs =
        |path: &PathBuf| PROGRAM_ONLY.iter().any(|name| path.file_stem() == Some(name.as_ref()));
    let paths = paths.filter(|path| has_program || !is_programs(path));
    let has_worksheets = env::var_os("CARGO_FEATURE_WORKSHEETS").is_some();
    let paths = paths.filter(|path| has_worksheets || !path.ends_with("worksheet.ftl"));
    let (mut files, mut structs) = (Vec::new(), String::new());
    for (file, path) in paths.enumerate() {
        files.push(crate::included(path));
        let text = fs::read_to_string(path)?;
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            panic!("{}, line {line}: {}", path.display(), errors[0])
        });
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            message.value.iter().for_each(|pattern| in_pattern(pattern, &mut arguments));
            let fields: String = arguments.iter().map(|it| format!("pub {it}: (),")).collect();
            let id = message.id.name;
            structs += &format!("pub struct {id} {{ {fields} }}\n");
            structs += &format!("impl {id} {{ pub const FILE: usize = {file}; }}\n");
        }
    }
    Ok(format!("pub const FILES: [&str; {}] = [{}];\n{structs}", files.len(), files.join(",")))
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            arguments.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| in_pattern(&variant.value, arguments));
        }
    }
}
