//! Keeps the pages' comments, JSDoc types and indentation, a quarter of their weight, off the network.

/// Drops each line that holds only a comment, and the space before the others.
///
/// It reads lines, not tokens, so no template literal may span lines.
pub(super) fn stripped(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut is_in_block = false;
    for line in source.lines() {
        let start = line.trim_start();
        let code = if is_in_block || start.starts_with("/*") {
            let after = start.split_once("*/").map(|(_, after)| after);
            is_in_block = after.is_none();
            after.unwrap_or_default()
        } else if start.starts_with("//") {
            ""
        } else {
            start
        };
        if !code.is_empty() {
            kept.extend([code.trim_start(), "\n"]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::stripped;

    #[test]
    fn comments_and_indentation_go() {
        let source = "// Why.\n/**\n * @type {A}\n */\nlet a;\n  /** @type {B} */ b,\n";
        assert_eq!(stripped(source), "let a;\nb,\n");
    }

    #[test]
    fn code_that_looks_like_a_comment_stays() {
        let source = "go(\"/rooms/*\");\nconst url = \"http://a\";\n*,\n* 2;\n";
        assert_eq!(stripped(source), source);
    }
}
