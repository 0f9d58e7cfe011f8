//! A script's imports and exports, read from the lines that the formatter writes.

const DECLARATIONS: [&str; 4] = ["const ", "function ", "async function ", "class "];
/// What comes before the address of a script that is not imported by an `import` statement.
const MENTIONS: [&str; 3] = ["import(\"", "new URL(\"", "} from \""];

pub(super) struct Module {
    /// Each with its bindings, such as `{ a, b as c }`, and its path.
    pub(super) imports: Vec<(String, String)>,
    /// The other scripts that it names, each with its address as it is written, and its path.
    pub(super) mentions: Vec<(String, String)>,
    /// All but its `import` statements.
    pub(super) body: String,
}

impl Module {
    /// Its comments must have been stripped.
    pub(super) fn read(path: &str, text: &str) -> Self {
        let (mut imports, mut body, mut statement) = (Vec::new(), String::new(), String::new());
        for line in text.lines() {
            if statement.is_empty() && !line.starts_with("import ") {
                body.extend([line, "\n"]);
                continue;
            }
            statement += line;
            let whole = statement.strip_suffix("\";").and_then(|it| it.rsplit_once('"'));
            if let Some((start, address)) = whole {
                let bindings = start["import".len()..].trim().trim_end_matches(" from");
                imports.push((bindings.into(), resolve(path, address)));
                statement.clear();
            }
        }
        let after = MENTIONS.iter().flat_map(|start| body.split(start).skip(1));
        let addresses =
            after.filter_map(|it| it.split('"').next()).filter(|it| it.ends_with(".js"));
        let mentions = addresses.map(|it| (it.into(), resolve(path, it))).collect();
        Self { imports, mentions, body }
    }

    /// None if it exports in any other way than by a plain declaration.
    pub(super) fn exports(&self) -> Option<Vec<&str>> {
        fn name(line: &str) -> Option<&str> {
            let rest = DECLARATIONS.iter().find_map(|start| line.strip_prefix(start))?;
            rest.split([' ', '(']).next().filter(|name| name.starts_with(char::is_alphabetic))
        }
        self.body.lines().filter_map(|line| line.strip_prefix("export ")).map(name).collect()
    }
}

/// The path of an address that the script at `from` names.
fn resolve(from: &str, address: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in address.split('/').filter(|&part| part != ".") {
        match part {
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// The address by which the script at `from` names a path.
pub(super) fn address(from: &str, path: &str) -> String {
    format!("./{}{path}", "../".repeat(from.matches('/').count()))
}
