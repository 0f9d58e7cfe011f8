//! Finds the declarations of types among tokens.

use super::Syntax;
use super::lexer::is_name_part;

/// A keyword, and the tokens that may follow the name after it. Many of these keywords are also
/// ordinary names, as in `where T : class where U` or `import { type Foo }`.
type Form = (&'static str, &'static str);

fn forms(syntax: Syntax) -> &'static [Form] {
    match syntax {
        Syntax::CSharp => &[
            ("class", "{ : < ( ;"),
            ("struct", "{ : < ( ;"),
            ("interface", "{ : < ;"),
            ("enum", "{ :"),
            ("record", "{ : < ( ;"),
        ],
        Syntax::Java => &[
            ("class", "{ < extends implements permits"),
            ("interface", "{ < extends permits"),
            ("enum", "{ implements"),
            ("record", "( <"),
        ],
        Syntax::Python => &[("class", ": ( ["), ("type", "= [")],
        Syntax::Rust => &[
            ("struct", "{ ( < ; where"),
            ("enum", "{ < where"),
            ("union", "{ < where"),
            ("trait", "{ < : where"),
            ("type", "= < : ;"),
        ],
        Syntax::TypeScript => &[
            ("class", "{ < extends implements"),
            ("interface", "{ < extends"),
            ("enum", "{"),
            ("type", "= <"),
        ],
    }
}

pub(super) fn names<'a>(tokens: &[&'a str], syntax: Syntax) -> Vec<&'a str> {
    let declared = |at: usize| {
        let rest = &tokens[at..];
        let before = at.checked_sub(1).map_or("", |before| tokens[before]);
        if syntax == Syntax::CSharp && rest[0] == "delegate" {
            return delegate_name(rest);
        }
        let (_, followers) = forms(syntax).iter().find(|(keyword, _)| *keyword == rest[0])?;
        let [_, name, next, ..] = *rest else { return None };
        let is_name = name.starts_with(|c: char| is_name_part(c) && !c.is_numeric());
        let is_clause = ["extends", "implements", "where", "in", "is", "if"].contains(&name);
        let is_followed = followers.split(' ').any(|follower| follower == next);
        (is_name && !is_clause && is_followed && !["import", "$"].contains(&before)).then_some(name)
    };
    (0..tokens.len()).filter_map(declared).collect()
}

/// In `delegate List<T> Maker<T>(int size);`, the last name outside brackets before the parameters.
fn delegate_name<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let (mut depth, mut names) = (0, Vec::new());
    for &token in tokens.iter().skip(1).take(200) {
        match token {
            "(" if depth == 0 && !names.is_empty() => return names.pop(),
            "<" | "(" | "[" => depth += 1,
            ">" | ")" | "]" => depth -= 1,
            "{" | ";" | "*" => return None,
            name if depth == 0 && name.starts_with(is_name_part) => names.push(name),
            _ => {}
        }
    }
    None
}
