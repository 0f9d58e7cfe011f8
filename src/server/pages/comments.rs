//! Keeps the pages' comments and JSDoc types, a fifth of their weight, off the network.

/// Empties each line that holds only a comment, so that line numbers stay true.
///
/// It reads lines, not tokens, so no line inside a template literal may begin like a comment.
pub(super) fn blanked(source: &str) -> String {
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
            line
        };
        kept.extend([code, "\n"]);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::blanked;

    #[test]
    fn comments_go_and_lines_keep_their_numbers() {
        let source = "// Why.\n/**\n * @type {A}\n */\nlet a;\n  /** @type {B} */ b,\n";
        assert_eq!(blanked(source), "\n\n\n\nlet a;\n b,\n");
    }

    #[test]
    fn code_that_looks_like_a_comment_stays() {
        let source = "go(\"/rooms/*\");\nconst url = \"http://a\";\n*,\n  * 2;\n";
        assert_eq!(blanked(source), source);
    }
}
