//! What the pages say of the words' sources. `Credits` in web/screens/credits.js reads it.

use serde_json::{Value, json};

use crate::lexicon::builtin::LICENSES;
use crate::local::prominent_notices;

pub(super) fn all() -> Value {
    // A file's first line names its source, and says what it is used for.
    let sources = LICENSES.iter().map(|(_, text)| {
        let (credit, notice) = text.split_once('\n').unwrap_or((text, ""));
        json!({ "credit": credit, "notice": notice.trim_matches('\n') })
    });
    json!({ "prominent": Value::from_iter(prominent_notices()), "sources": Value::from_iter(sources) })
}
