use crate::lexicon::{Alphabet, Entries};
use crate::player::kept_lists::Label;
use crate::player::platform::Bare;
use crate::player::profile::{Profile, Scope};
use crate::player::storage::Storage;
use crate::player::{OwnList, Player, Result, UnixMs};

static PLATFORM: Bare = Bare(|| 7);

fn player<'a>(id: &'a str, store: &'a mut dyn Storage, now: UnixMs) -> Player<'a> {
    Player::new(id, store, &PLATFORM, now)
}

fn label(name: &str) -> Label {
    Label { name: name.into(), strict: true }
}

/// Gives the stored list's id.
fn save(player: &mut Player, key: &str, name: &str, word: &str) -> Result<String> {
    let list = OwnList::copied(Entries::of(&[(word, "a clue")], Alphabet::english()));
    Ok(player.save_list(key, &label(name), &list, 1)?.list)
}

fn names(player: &mut Player) -> Vec<String> {
    player.kept_lists().unwrap().into_iter().map(|kept| kept.name).collect()
}

fn code<T>(outcome: Result<T>) -> &'static str {
    outcome.err().unwrap().message().id().unwrap()
}

suite! {
    fn a_list_is_edited_renamed_and_deleted_and_its_old_words_stay(store) {
        let first = save(&mut player("ada", store, 1), "a", "Week 1", "cat").unwrap();
        save(&mut player("ada", store, 2), "b", " Week 2 ", "dog").unwrap();
        assert!(names(&mut player("bo", store, 3)).is_empty());
        let ada = &mut player("ada", store, 3);
        assert_eq!(ada.label_list("a", &label("名")).unwrap().changed_at, 1);
        assert_eq!(names(ada), ["Week 2", "名"]);
        let second = save(ada, "a", "名", "ice cream").unwrap();
        assert_eq!(names(ada), ["名", "Week 2"]);
        (0..2).for_each(|_| ada.delete_list("a").unwrap());
        assert_eq!(names(ada), ["Week 2"]);
        assert_eq!(code(ada.label_list("a", &label("Back"))), "no_such_kept_list");
        assert!(store.list(&first).unwrap().unwrap().contains("cat\ta clue"));
        assert!(store.list(&second).unwrap().unwrap().contains("ice cream"));
    }

    fn names_keys_and_the_number_of_lists_have_limits(store) {
        let ada = &mut player("ada", store, 1);
        for name in [" ", "two\nlines", &"é".repeat(61)] {
            assert_eq!(code(save(ada, "a", name, "cat")), "bad_list_name");
        }
        assert_eq!(code(save(ada, "a/b", "Week", "cat")), "bad_list_key");
        let fill = |it: &mut Player| (0..200).try_for_each(|n| save(it, &n.to_string(), "Week", "cat").map(drop));
        ada.atomically(fill).unwrap();
        assert_eq!(code(save(ada, "a", "Week", "cat")), "too_many_kept_lists");
        save(ada, "7", "Week", "dog").unwrap();
        ada.delete_list("7").unwrap();
        save(ada, "a", "Week", "cat").unwrap();
    }

    fn an_import_brings_back_a_deleted_list_and_undoes_no_later_edit(store) {
        let ada = &mut player("ada", store, 1);
        ["a", "b"].iter().for_each(|key| drop(save(ada, key, key, "cat").unwrap()));
        let file = serde_json::to_string(&ada.export(None, Scope::FinishedGames).unwrap()).unwrap();
        ada.delete_list("a").unwrap();
        let edited = save(ada, "b", "b", "dog").unwrap();
        ada.import(&Profile::parse(&file).unwrap(), Scope::FinishedGames).unwrap();
        assert_eq!(names(ada), ["a", "b"]);
        assert_eq!(ada.kept_list("b").unwrap().list, edited);
        assert_eq!(code(Profile::parse(&file.replace("a clue", "other"))), "profile_damaged");
    }
}
