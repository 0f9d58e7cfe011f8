//! Declares each message of the English catalogue as a struct with a field for each argument, so
//! that the compiler checks every use of `message!`, and lists the other locales.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A build without the program, such as the one that a page downloads, leaves these out.
const PROGRAM_ONLY: [&str; 8] =
    ["classes", "commands", "homework", "line", "progress", "screen", "study", "terminal"];

const ENGLISH: &str = "en";

pub fn source() -> io::Result<String> {
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        codes.extend(entry.file_name().into_string().ok().filter(|_| entry.path().is_dir()));
    }
    codes.sort_by_key(|code| (code != ENGLISH, code.clone()));
    let translations = codes.iter().map(|code| translation(code));
    let (count, translations) = (codes.len(), translations.collect::<io::Result<Vec<_>>>()?);
    Ok(format!(
        "pub const LOCALES: [&str; {count}] = {codes:?};
        /// For each locale, what a page's engine needs of it and what only the program does.
        #[cfg(feature = \"cli\")]
        pub static TRANSLATIONS: [[&str; 2]; {count}] = {translations:?};
        {}",
        declare(&catalogue(ENGLISH)?)?
    ))
}

/// A locale's files, less the pages'.
fn catalogue(code: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = crate::files_in(&Path::new("locales").join(code))?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "ftl"));
    Ok(paths)
}

fn is_programs(path: &Path) -> bool {
    PROGRAM_ONLY.iter().any(|name| path.file_stem() == Some(name.as_ref()))
}

/// Its text without comments, in two parts. English has its own table, of files.
fn translation(code: &str) -> io::Result<[String; 2]> {
    let mut parts = [String::new(), String::new()];
    for path in catalogue(code)?.iter().filter(|_| code != ENGLISH) {
        let text = fs::read_to_string(path)?;
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        parts[usize::from(is_programs(path))].extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(parts)
}

fn declare(paths: &[PathBuf]) -> io::Result<String> {
    let has_program = env::var_os("CARGO_FEATURE_CLI").is_some();
    let paths = paths.iter().filter(|path| has_program || !is_programs(path));
    let has_worksheets = env::var_os("CARGO_FEATURE_WORKSHEETS").is_some();
    let is_readers = |path: &Path| path.ends_with("worksheet.ftl") || path.ends_with("drill.ftl");
    let paths = paths.filter(|path| has_worksheets || !is_readers(path));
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
