use super::Alphabet;

#[test]
fn english_folds_case_accents_and_ligatures() {
    let fold = |text| Alphabet::english().fold(text);
    assert_eq!(fold("CAFÉ"), "cafe");
    assert_eq!(fold("cafe\u{301}"), "cafe");
    assert_eq!(fold("Œuvre"), "oeuvre");
    assert_eq!(fold("ﬁancée"), "fiancee");
    assert_eq!(fold("İstanbul"), "istanbul");
}

#[test]
fn each_language_keeps_its_own_letters() {
    for (code, text, tiles) in [
        ("fr", "Cœur Façade", "coeur facade"),
        ("es", "Ñandú pingüino", "ñandu pinguino"),
        ("de", "STRAẞE Straße U\u{308}bel Café", "strasse strasse übel cafe"),
        ("sv", "Åsna Öl Idé Müsli", "åsna öl ide musli"),
        ("tr", "IŞIK İNCİ Kâğıt", "ışık inci kağıt"),
        ("fi", "Hyvää YÖTÄ Šakki", "hyvää yötä sakki"),
        ("pl", "ŻÓŁĆ Gęś Źle Café", "żółć gęś źle cafe"),
        ("pt", "Coração Você", "coraçao voce"),
        ("it", "Perché CITTÀ", "perche citta"),
        ("nl", "Ĳs België één", "ijs belgie een"),
        ("el", "ΚΟΣΜΟΣ κόσμος προϊόν ᾠδή α\u{301}", "κοσμοσ κοσμοσ προιον ωδη α"),
        ("he", "שָׁלוֹם מלך בית־ספר", "שלומ מלכ בית־ספר"),
    ] {
        assert_eq!(Alphabet::from_code(code).unwrap().fold(text), tiles);
    }
    assert_eq!(Alphabet::from_code("tr").unwrap().upper_case("ışık inci"), "IŞIK İNCİ");
}

#[test]
fn a_strict_fold_keeps_accents_and_nothing_else() {
    for (code, text, tiles) in [
        ("en", "CAFE\u{301} İz ﬁn", "café iz fin"),
        ("fr", "Cœur Façade", "coeur façade"),
        ("de", "Straße", "straße"),
        ("el", "Κόσμος", "κόσμοσ"),
        ("he", "שָׁלוֹם", "שלומ"),
    ] {
        assert_eq!(Alphabet::from_code(code).unwrap().fold_keeping(text, true), tiles);
    }
}

#[test]
fn invisible_characters_are_dropped_before_accents_are_joined() {
    let fold = |text| Alphabet::from_code("es").unwrap().fold(text);
    assert_eq!(fold("\u{feff}ni\u{ad}n\u{200b}\u{303}a\u{200e}"), "niña");
}

#[test]
fn every_line_of_an_alphabet_is_written_in_its_tiles() {
    for it in Alphabet::all() {
        let endings = it.plurals.iter().flat_map(|&(one, many)| [one, many]);
        let valued = String::from_iter(it.values.iter().map(|value| value.0));
        for text in endings.chain(it.innocent.iter().copied()).chain([&*valued]) {
            assert_eq!(it.fold(text), text, "{}", it.code);
        }
        let english = crate::lexicon::Language::english();
        assert!(it.innocent.iter().all(|word| english.blocks(word)), "{}", it.code);
    }
}

#[test]
fn other_scripts_keep_their_letters() {
    let fold = |text| Alphabet::english().fold(text);
    assert_eq!(fold("Йод"), "йод");
    assert_eq!(fold("किताब"), "किताब");
    assert_eq!(fold("ΛΟΓΟΣ"), fold("λογος"));
}
