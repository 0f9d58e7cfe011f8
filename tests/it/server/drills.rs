//! A drill, for a browser that has no engine.

use serde_json::json;

use super::Server;
use super::pruning::wait_days;
use crate::support::Home;

#[test]
fn a_drill_is_judged_and_its_deck_is_kept_until_its_player_is_pruned() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let kept = ada.send("POST /api/me/lists/a?name=Club", "AT\nEAT\nTEA\n").expect(200);
    let path = format!("/api/drill?length=2&list={}", kept["list"].as_str().unwrap());
    assert_eq!(ada.get(&path).expect(200)["questions"][0]["answers"][0]["front"], "e");
    server.player().get(&path).expect(404);
    ada.get("/api/drill?length=5&probability=1-1001").is_error(400, "at most");
    assert_eq!(
        ada.get("/api/solve?letters=quiz&exact=true&hooks=true").expect(200)["words"][0]["back"],
        ""
    );

    let played = json!({"state": {"racks": 1}, "words": ["at"], "guess": null});
    let step = ada.send("POST /api/drill/moves", played).expect(200);
    assert_eq!((&step["outcome"], &step["next"]), (&json!("missed"), &json!(0)));
    let review = |rack| json!({"deck": "list:club", "rack": rack, "outcome": "missed"});
    ada.send("POST /api/me/decks", review("a/t")).is_error(400, "rack");
    ada.send("POST /api/me/decks", review("at")).expect(204);
    assert_eq!(ada.get("/api/me/decks?midnight=0").expect(200)["decks"][0]["due"], json!(["at"]));
    drop(server);
    wait_days(&home, 401);
    home.output("prune --yes", "");
    assert_eq!(home.rows()["cards"], [""; 0]);
}
