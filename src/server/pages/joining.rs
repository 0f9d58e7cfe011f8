//! Serves the pages' modules and styles in fewer files. A request costs a browser more than the few kilobytes
//! in it, and a game needs some sixty modules.
//!
//! What every screen needs goes into [`COMMON`], and any other module that only one file imports
//! goes into that file. Each keeps a scope of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::files::{Files, text_of};
use super::module::{Module, address};

const MAIN: &str = "main.js";
const COMMON: &str = "common.js";

type Modules = BTreeMap<String, Module>;

pub(super) fn join_modules(files: &mut Files) {
    let scripts = files.keys().filter(|path| path.ends_with(".js"));
    let modules: Modules =
        scripts.map(|path| (path.clone(), Module::read(path, &text_of(files, path)))).collect();
    let places = Places::of(&modules);
    let mut common = Joined::new(COMMON, &places);
    for (path, module) in &modules {
        let text = match places.file_of(path) {
            COMMON => {
                common.add(path);
                // Its own address still works, for `import(…)`.
                let (name, exports) = (name_of(path), exported(module));
                let from = address(path, COMMON);
                format!("import {{ {name} }} from \"{from}\";\nexport const {exports} = {name};\n")
            }
            file if file == path => Joined::new(path, &places).whole(),
            _ => {
                files.remove(path);
                continue;
            }
        };
        files.insert(path.clone(), text.into_bytes().into());
    }
    files.insert(COMMON.into(), (common.head + &common.body).into_bytes().into());
}

/// Serves all the style sheets that a page links to as the first of them.
pub(super) fn join_styles(files: &mut Files, page: &str) {
    const LINK: &str = "<link rel=\"stylesheet\" href=\"assets/{{release}}/";
    let (mut html, mut styles, mut first) = (String::new(), Vec::new(), None);
    for line in text_of(files, page).lines().map(str::trim_start) {
        if let Some((path, _)) = line.strip_prefix(LINK).and_then(|rest| rest.split_once('"')) {
            styles.extend_from_slice(&files.remove(path).unwrap_or_default());
            if first.is_some() {
                continue;
            }
            first = Some(path.to_owned());
        }
        html.extend([line, "\n"]);
    }
    files.extend(first.map(|path| (path, styles.into())));
    files.insert(page.into(), html.into_bytes().into());
}

struct Places<'a> {
    modules: &'a Modules,
    importers: BTreeMap<&'a str, Vec<&'a str>>,
    /// The modules that are asked for by their own address.
    mentioned: BTreeSet<&'a str>,
    /// All that [`MAIN`] needs before it runs.
    first: BTreeSet<&'a str>,
}

impl<'a> Places<'a> {
    fn of(modules: &'a Modules) -> Self {
        let (mut importers, mut mentioned) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for (path, Module { imports, mentions, .. }) in modules {
            imports.iter().for_each(|it| importers.entry(&*it.1).or_default().push(&**path));
            mentioned.extend(mentions.iter().map(|it| &*it.1));
        }
        let (mut first, mut unread) = (BTreeSet::new(), vec![MAIN]);
        while let Some(path) = unread.pop() {
            let imports = modules.get(path).into_iter().flat_map(|module| &module.imports);
            unread.extend(imports.map(|it| &*it.1).filter(|&it| first.insert(it)));
        }
        Self { modules, importers, mentioned, first }
    }

    /// The file that a module is served in. Imports have no cycle.
    fn file_of(&self, path: &'a str) -> &'a str {
        if self.modules.get(path).and_then(Module::exports).is_none() {
            return path;
        }
        if self.first.contains(path) {
            return COMMON;
        }
        let importers = self.importers.get(path).filter(|_| !self.mentioned.contains(path));
        let files: BTreeSet<_> =
            importers.into_iter().flatten().map(|it| self.file_of(it)).collect();
        files.first().copied().filter(|_| files.len() == 1).unwrap_or(path)
    }
}

/// One file, as it is written.
struct Joined<'a> {
    file: &'a str,
    places: &'a Places<'a>,
    added: BTreeSet<&'a str>,
    head: String,
    body: String,
}

impl<'a> Joined<'a> {
    fn new(file: &'a str, places: &'a Places) -> Self {
        Self { file, places, added: BTreeSet::new(), head: String::new(), body: String::new() }
    }

    fn whole(mut self) -> String {
        let own = self.source_of(self.file);
        self.head + &self.body + &own
    }

    /// Gives the file a module's exports, under [`name_of`].
    fn add(&mut self, path: &'a str) {
        if !self.added.insert(path) {
            return;
        }
        let (name, file) = (name_of(path), self.places.file_of(path));
        if file != self.file {
            let bindings =
                if file == COMMON { format!("{{ {name} }}") } else { format!("* as {name}") };
            self.head += &format!("import {bindings} from \"{}\";\n", address(self.file, file));
            return;
        }
        let source = format!("\n{}", self.source_of(path)).replace("\nexport ", "\n");
        let exports = exported(&self.places.modules[path]);
        self.body += if file == COMMON { "export " } else { "" };
        self.body += &format!("const {name} = (() => {{{source}return {exports};\n}})();\n");
    }

    /// Adds all that the module imports, and gives its own code as this file must have it.
    fn source_of(&mut self, path: &str) -> String {
        let (module, mut source) = (&self.places.modules[path], String::new());
        for (bindings, other) in &module.imports {
            self.add(other);
            if !bindings.is_empty() {
                source +=
                    &format!("const {} = {};\n", bindings.replace(" as ", ": "), name_of(other));
            }
        }
        let rebase = |body: String, (written, other): &(String, String)| {
            body.replace(&format!("\"{written}\""), &format!("\"{}\"", address(self.file, other)))
        };
        source + &module.mentions.iter().fold(module.body.clone(), rebase)
    }
}

/// `$ui_dom` for `ui/dom.js`.
fn name_of(path: &str) -> String {
    format!("${}", path.trim_end_matches(".js").replace('/', "_").replace('-', "$"))
}

fn exported(module: &Module) -> String {
    format!("{{ {} }}", module.exports().unwrap_or_default().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(sources: &[(&str, &'static str)]) -> Files {
        let mut files = sources.iter().map(|it| (it.0.into(), it.1.as_bytes().into())).collect();
        join_modules(&mut files);
        files
    }

    #[test]
    fn a_module_joins_its_only_importer_and_its_addresses_stay_true() {
        let files = joined(&[
            (
                "a/host.js",
                "import { one as first } from \"../b/c/one.js\";\nexport let x = first;\n",
            ),
            ("b/c/one.js", "export const one = () => import(\"../later.js\");\n"),
            ("b/later.js", "export const y = 1;\n"),
        ]);
        assert!(files.keys().eq(["a/host.js", "b/later.js", COMMON]));
        assert_eq!(
            text_of(&files, "a/host.js"),
            "const $b_c_one = (() => {\nconst one = () => import(\"./../b/later.js\");\n\
             return { one };\n})();\nconst { one: first } = $b_c_one;\nexport let x = first;\n"
        );
    }

    #[test]
    fn what_the_first_script_needs_is_in_one_file_that_the_others_share() {
        let files = joined(&[
            (MAIN, "import {\n  h,\n} from \"./ui/dom.js\";\n"),
            ("ui/dom.js", "export function h() {}\n"),
            ("ui/sheet.js", "import { h } from \"./dom.js\";\n"),
        ]);
        let import = "import { $ui_dom } from \"./../common.js\";\n";
        assert!(text_of(&files, COMMON).starts_with("export const $ui_dom = (() => {\nfunction h"));
        assert_eq!(text_of(&files, "ui/sheet.js"), format!("{import}const {{ h }} = $ui_dom;\n"));
        assert_eq!(
            text_of(&files, "ui/dom.js"),
            format!("{import}export const {{ h }} = $ui_dom;\n")
        );
    }

    #[test]
    fn the_page_names_all_that_it_needs_so_that_it_comes_in_one_round() {
        let mut files = crate::server::pages::files::all();
        join_modules(&mut files);
        let mut needed = vec![MAIN.to_owned()];
        while let Some(path) = needed.pop() {
            assert!(text_of(&files, "index.html").contains(&format!("/{path}\"")), "{path}");
            let imports = Module::read(&path, &text_of(&files, &path)).imports;
            needed.extend(imports.into_iter().map(|it| it.1));
        }
    }

    #[test]
    fn a_module_that_others_reach_or_that_exports_otherwise_stays_a_file() {
        let (host, plain) = ("import { x } from \"./guest.js\";\n", "export const x = 1;\n");
        for (guest, other) in [
            (plain, host),
            (plain, "import(\"./guest.js\");\n"),
            (plain, "export { x } from \"./guest.js\";\n"),
            ("export let x = 1;\n", ""),
            ("export const { x } = y;\n", ""),
        ] {
            let files = joined(&[("host.js", host), ("guest.js", guest), ("other.js", other)]);
            assert_eq!(text_of(&files, "guest.js"), guest, "{other}");
            assert!(text_of(&files, "host.js").starts_with("import * as $guest from"), "{other}");
        }
    }
}
