use serde_json::json;

use super::Page;
use crate::text::{Locale, say};

#[test]
fn a_catalogue_is_handed_over_and_changed_in_the_middle_of_a_game() {
    let (mut page, spanish) = (Page::new(1), Locale::find("es").unwrap());
    let id = page.start_bobcat();
    page.guess(&id, "zzzz");
    let mut open = |code: &str, file: &str| {
        let reply = page.call(&json!({"open_locale": code}), &mut file.into());
        [reply["refused"]["code"].clone(), page.ask(json!({"view": id}))["message"].take()]
    };
    let (english, translated) =
        ("Not in these letters.", spanish.speak(|| say!(guess_not_in_letters)));
    assert_ne!(english, translated);
    assert_eq!(open("es", "<html>Not found</html>"), ["download_damaged", english]);
    assert_eq!(open("xx", ""), ["no_such_locale", english]);
    assert_eq!(open("es", &spanish.for_engine().unwrap()), [json!(null), json!(translated)]);
    assert_eq!(open("en", ""), [json!(null), json!(english)]);
}
