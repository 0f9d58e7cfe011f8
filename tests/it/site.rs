//! `wordtwirl site`. tests/browser plays what it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Home, assert_says};

/// Every file under a folder, by its path from there.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = ignore::WalkBuilder::new(folder).standard_filters(false).build();
    let files = entries.map(|it| it.unwrap().into_path()).filter(|path| path.is_file());
    files.map(|it| (it.strip_prefix(folder).unwrap().into(), fs::read(it).unwrap())).collect()
}

#[test]
fn a_site_has_every_screen_that_needs_no_server_and_the_words_notices() {
    let home = Home::new();
    let facts = home.json("site new/public");
    let site = contents(&home.path("new/public"));
    // The list of the site's files is not counted.
    assert_eq!(facts["files"], site.len() - 1);
    let text = |path: &str| String::from_utf8_lossy(&site[Path::new(path)]).into_owned();
    let assets = format!("assets/{}", facts["release"].as_str().unwrap());
    for (page, base) in [("index", "./"), ("play/warp", "./../"), ("play/warp/index", "./../../")] {
        let page = text(&format!("{page}.html"));
        let policy = "\"Content-Security-Policy\" content=\"default-src 'none'";
        let (base, main) = (format!("<base href=\"{base}\""), format!("\"{assets}/main.js\""));
        assert_says(&page, &[policy, &base, &main, "aria-label=\"Settings\""]);
    }
    assert_eq!(text("licenses.txt").trim(), home.output("licenses", "").trim());
    for path in ["device/engine.wasm", "device/reader.wasm", "data/en-words.bin"] {
        assert!(site[&Path::new(&assets).join(path)].len() > 100_000, "{path}");
    }
    assert!(site[&Path::new(&assets).join("data/en-journey.bin")].len() > 10_000);
    assert_says(&text("journey.html"), &[&format!("\"{assets}/main.js\"")]);
    let unfilled = site.iter().find(|it| String::from_utf8_lossy(it.1).contains("\"{{page"));
    assert_eq!(unfilled.map(|it| it.0), None);
    assert!(!site.keys().any(|path| path.starts_with("rooms") || path.ends_with("rooms.html")));
    assert!(!home.path("wordtwirl.db").exists());
}

#[test]
fn a_site_is_updated_and_what_was_added_to_it_stays() {
    let home = Home::new().with("outside.txt", "mine");
    assert_says(&home.output("site fresh --no-solver", ""), &["Wrote the site to fresh."]);
    let old = home.json("site public");
    let list = home.path("public/.wordtwirl-site");
    fs::write(&list, fs::read_to_string(&list).unwrap() + "../outside.txt\n").unwrap();
    fs::write(home.path("public/CNAME"), "example.org").unwrap();

    let new = home.json("site public --no-solver");
    assert_ne!(new["release"], old["release"]);
    let mut site = contents(&home.path("public"));
    assert_eq!(site.remove(Path::new("CNAME")).unwrap(), b"example.org");
    assert!(site == contents(&home.path("fresh")));
    assert_eq!(fs::read_dir(home.path("public/assets")).unwrap().count(), 1);
    assert!(!home.path("public/solver").exists() && home.path("outside.txt").exists());

    fs::write(home.path("public/solver.html"), "mine").unwrap();
    let before = contents(&home.path("public"));
    home.refuses("site public", &["solver.html", "did not write", "Move that file"]);
    assert!(contents(&home.path("public")) == before);
}

#[test]
fn a_folder_with_other_files_is_refused_untouched() {
    let home = Home::new().with("index.html", "mine");
    home.refuses("site .", &["holds other files", "index.html", "new or empty folder"]);
    home.refuses("site index.html", &["index.html is a file", "new or empty folder"]);
    assert_eq!(contents(&home.path("")), [("index.html".into(), b"mine".into())].into());
}

#[test]
fn an_update_that_fails_leaves_the_old_site_whole_and_can_be_run_again() {
    let home = Home::new();
    let release = home.json("site fresh")["release"].as_str().unwrap().to_owned();
    home.json("site public --no-solver");
    // A file where the update needs a folder, well after its first write.
    let obstacle = home.path(&format!("public/assets/{release}/ui"));
    fs::create_dir_all(obstacle.parent().unwrap()).unwrap();
    fs::write(&obstacle, "").unwrap();
    let mut before = contents(&home.path("public"));
    before.remove(Path::new(".wordtwirl-site"));

    home.refuses("site public", &[&release]);
    let after = contents(&home.path("public"));
    assert!(before.iter().all(|(path, bytes)| after.get(path) == Some(bytes)));
    fs::remove_file(obstacle).unwrap();
    home.json("site public");
    assert!(contents(&home.path("public")) == contents(&home.path("fresh")));
}

#[test]
fn a_site_has_a_page_for_unknown_addresses_unless_its_host_has_made_one() {
    let home = Home::new();
    home.json("site public");
    let (page, list) = (home.path("public/404.html"), home.path("public/.wordtwirl-site"));
    assert_says(&fs::read_to_string(&page).unwrap(), &["No such page"]);
    // As if a release without that page had written the site.
    fs::write(&list, fs::read_to_string(&list).unwrap().replace("404.html\n", "")).unwrap();
    fs::write(&page, "mine").unwrap();
    home.json("site public");
    assert_eq!(fs::read_to_string(&page).unwrap(), "mine");
}
