//! Words from source code: the names of the classes and types that it declares.

mod declarations;
mod lexer;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::files;
use crate::lexicon::Lexicon;
use crate::lists::decode;
use crate::player::Result;

/// A larger file is generated, and its names are nobody's vocabulary.
const LARGEST_FILE: u64 = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    CSharp,
    Java,
    Python,
    Rust,
    TypeScript,
}

impl Syntax {
    #[cfg(any(fuzzing, test))]
    pub(crate) const ALL: &[Self] =
        &[Self::CSharp, Self::Java, Self::Python, Self::Rust, Self::TypeScript];

    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "cs" => Some(Self::CSharp),
            "java" => Some(Self::Java),
            "py" | "pyi" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            "ts" | "tsx" | "mts" | "cts" => Some(Self::TypeScript),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Extraction {
    pub(crate) words: BTreeSet<String>,
    /// Source files and folders that could not be read, or were too large.
    pub(crate) unread: usize,
}

pub(crate) fn declared_names(source: &str, syntax: Syntax) -> Vec<&str> {
    declarations::names(&lexer::tokens(source, syntax), syntax)
}

/// Walks a tree as git would, calling `on_file` for each source file.
pub(crate) fn from_tree(root: &Path, mut on_file: impl FnMut()) -> Result<Extraction> {
    fs::metadata(root).map_err(|cause| files::unreadable(root, &cause))?;
    let english = Lexicon::builtin();
    let mut extraction = Extraction::default();
    for entry in ignore::WalkBuilder::new(root).require_git(false).build() {
        let Ok(entry) = entry else {
            extraction.unread += 1;
            continue;
        };
        let is_file = entry.file_type().is_some_and(|kind| kind.is_file());
        let Some(syntax) = Syntax::of(entry.path()).filter(|_| is_file) else { continue };
        on_file();
        let is_small = entry.metadata().is_ok_and(|file| file.len() <= LARGEST_FILE);
        let bytes = is_small.then(|| fs::read(entry.path()).ok()).flatten();
        let Some(source) = bytes.as_deref().and_then(decode::text) else {
            extraction.unread += 1;
            continue;
        };
        for name in declared_names(&source, syntax) {
            let word = english
                .alphabet()
                .fold(&name.replace(|c: char| !c.is_alphabetic(), ""))
                .into_owned();
            if (3..=10).contains(&word.chars().count()) && !english.contains(&word) {
                extraction.words.insert(word);
            }
        }
    }
    Ok(extraction)
}
