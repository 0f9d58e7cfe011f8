//! Reads locales/, so that no test holds a translation and breaks when that is corrected.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

pub const ENGLISH: &str = "en";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
pub struct Wording {
    /// From its locale's folder.
    pub file: String,
    pub arguments: BTreeSet<String>,
    /// Those that it shows. Another language may have no need of one that only chooses a plural.
    pub shown: BTreeSet<String>,
    /// The variants that the code can ask for, as `argument=key`. Plurals and defaults are each
    /// locale's own.
    pub variants: BTreeSet<String>,
    /// The runs of text between its arguments and line ends.
    pub pieces: Vec<String>,
}

/// The code of each locale but English.
pub fn translations() -> Vec<String> {
    let folders = fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().file_name());
    let codes = BTreeSet::from_iter(folders.map(|name| name.into_string().unwrap()));
    assert!(codes.len() > 1);
    codes.into_iter().filter(|code| code != ENGLISH).collect()
}

/// A locale's messages by their ids, the pages' too.
pub fn messages(code: &str) -> BTreeMap<String, Wording> {
    let (folder, mut all) = (Path::new("locales").join(code), BTreeMap::new());
    let paths = ignore::Walk::new(&folder).map(|entry| entry.unwrap().into_path());
    for path in paths.filter(|path| path.is_file()) {
        let text = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, faults)| {
            let line = text[..faults[0].pos.start].lines().count();
            panic!("{}, line {line}: {}", path.display(), faults[0])
        });
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let file = path.strip_prefix(&folder).unwrap().display().to_string();
            let (id, mut wording) = (message.id.name, Wording { file, ..Wording::default() });
            message.value.iter().for_each(|pattern| wording.read(pattern));
            assert!(all.insert(id.to_owned(), wording).is_none(), "{code} has {id} twice");
        }
    }
    all
}

/// The longest run of text in a message that has no variants.
pub fn said(code: &str, id: &str) -> String {
    messages(code)[id].longest().into()
}

impl Wording {
    pub fn longest(&self) -> &str {
        self.pieces.iter().max_by_key(|piece| piece.len()).map_or("", |piece| piece)
    }

    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.pieces.push(value.trim().into()),
                PatternElement::Placeable { expression } => self.read_placeable(expression),
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        let InlineExpression::VariableReference { id } = value else { return };
        self.arguments.insert(id.name.into());
        let Expression::Select { variants, .. } = expression else {
            self.shown.insert(id.name.into());
            return;
        };
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            if !variant.default && !PLURALS.contains(&key) {
                self.variants.insert(format!("{}={key}", id.name));
            }
            self.read(&variant.value);
        }
    }
}
