use serde_json::{Value, json};

use super::Page;

#[test]
fn a_list_in_an_old_encoding_is_read_kept_and_dealt() {
    let page = &mut Page::new(1);
    let list = page.with_list(json!("addList"), json!({"language": "es"}), b"ni\xf1o\n42 7\n");
    assert_eq!((&list["sample"], &list["language"]), (&json!(["niño"]), &json!("es")));
    page.reopen();
    let id =
        page.ask(json!({"startGame": {"game": "sprint", "deal_from": list["id"]}}))["id"].take();
    assert_eq!(page.guess(&id, "NIÑO")["outcome"], "correct");
}

#[test]
fn a_preview_stores_nothing_and_counts_what_a_game_deals() {
    let page = &mut Page::new(1);
    let long = "a".repeat(65);
    let words = ["", "I", "b4", "ice cream", "Cat", "oh shit", "cat", &long, "it's", "its", " "];
    let table = json!(words.map(|word| [word, ""])).to_string();
    let send = |page: &mut Page, request| {
        page.with_list(request, json!({"table": true}), table.as_bytes())
    };
    let preview = send(page, json!("previewList"));
    let marks = [
        (0, "no_entry"),
        (2, "characters"),
        (5, "blocked"),
        (6, "repeat"),
        (7, "too_long"),
        (10, "no_entry"),
    ];
    assert_eq!(preview["marks"], json!(marks.map(|(row, mark)| json!({"row": row, "mark": mark}))));
    assert!(page.rows.is_empty());

    let kept = send(page, json!({"saveList": ["a", {"name": "Week 1"}]}));
    let game = page.ask(json!({"startGame": {"game": "sprint", "deal_from": kept["list"]}}));
    assert_eq!([&preview["entries"], &kept["entries"], &game["rounds"]], [5, 5, 5]);
}

/// Its player has kept one list, and deleted another.
pub(super) fn assert_has_the_released_lists(page: &mut Page) {
    assert_eq!(page.ask(json!("keptLists"))["lists"].as_array().map(Vec::len), Some(1));
    let mut opened: Value = page.ask(json!({"keptList": "week3"}));
    assert_eq!(opened["rows"], json!([["ice cream", "a cold sweet"], ["February", "a month"]]));
    let kept = opened["kept"].take();
    assert_eq!((&kept["name"], &kept["strict"]), (&json!("Week 3"), &json!(true)));
    let game = page.ask(json!({"startGame": {"game": "sprint", "deal_from": kept["list"]}}));
    assert_eq!(game["rounds"], 2);
}

#[test]
fn the_rows_of_the_first_kept_lists_open_whole() {
    let page = &mut Page::with_rows(include_str!("../../../tests/fixtures/6/device-rows.jsonl"));
    assert_has_the_released_lists(page);
}
