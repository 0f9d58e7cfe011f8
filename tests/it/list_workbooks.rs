//! Workbooks and documents, sound and not.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::list_entries::{PAIRS, assert_reads};
use crate::support::Home;

/// One of the fuzzer's unpacked files, with one change, as an archive.
fn packed(name: &str, (old, new): (&str, &str)) -> Vec<u8> {
    let parts = std::fs::read_to_string(format!("fuzz/seeds/office_file/{name}")).unwrap();
    assert!(parts.contains(old));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in
        parts.replacen(old, new, 1).split('\x0c').filter_map(|it| it.split_once('\n'))
    {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn sound(name: &str) -> Vec<u8> {
    packed(name, ("", ""))
}

#[test]
fn sheets_tables_and_paragraphs_give_the_same_pairs() {
    for name in ["xlsx", "ods", "docx-table", "docx-lines"] {
        assert_reads(sound(name), "", PAIRS, &["--shape"]);
    }
}

#[test]
fn the_first_sheet_with_a_list_is_read_and_the_others_are_named() {
    assert_reads(
        sound("xlsx"),
        "",
        PAIRS,
        &["only the sheet \"Home\"", "--sheet with Home or Pets"],
    );
    for option in ["--sheet pets", "--sheet 3"] {
        assert_reads(sound("xlsx"), option, "guinea pig\ntrue\n", &["--shape"]);
    }
    let cover = r#"<sheetData><row><c t="inlineStr"><is><t>Read me</t></is></c></row></sheetData>"#;
    assert_reads(packed("xlsx", ("<sheetData/>", cover)), "", PAIRS, &["Empty, Home or Pets"]);
    let home = Home::new().with("book", sound("xlsx"));
    home.refuses("words list --words book --sheet Farm", &["no sheet \"Farm\"", "Home, Pets"]);
}

#[test]
fn each_item_of_a_numbered_document_is_one_entry() {
    assert_reads(sound("docx-list"), "", "ice cream\nwell-known\nfish & chips\n", &["Learn these"]);
}

/// With each part's size changed in the archive's directory.
fn declaring(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..archive.len() - 28 {
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    archive
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause_and_remedy() {
    let old = [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".as_slice(), &[0; 1144]].concat();
    let locked = old.iter().copied().chain("EncryptedPackage".bytes().flat_map(|it| [it, 0]));
    let mut flipped = sound("ods");
    let middle = flipped.len() / 2;
    flipped[middle] ^= 0xff;
    let (damaged, too_large) = (["damaged", "save it again"], ["256 MiB", "CSV"]);
    let rows = (
        "rows-repeated=\"2\">",
        "rows-repeated=\"999999\"><table:table-cell table:number-columns-repeated=\"99\"/>",
    );
    let long_text =
        format!("999999\"><table:table-cell office:string-value=\"{}\"/>", "a".repeat(999));
    for (file, says) in [
        (b"%PDF-1.7".to_vec(), ["PDF", "paste"]),
        (locked.collect(), ["password", "Save a copy"]),
        (
            packed("ods", ("<manifest:file", "<manifest:encryption-data/><manifest:file")),
            ["password", "Save"],
        ),
        (old, [".xls", "Save it as .xlsx"]),
        (packed("docx-list", ("word/document", "ppt/presentation")), ["cannot be read", "paste"]),
        (b"<!DOCTYPE html><p>cat".to_vec(), ["cannot be read", "paste"]),
        (sound("xlsx")[..700].to_vec(), damaged),
        (flipped, damaged),
        (packed("xlsx", ("<v>0</v>", "<v>7</v>")), damaged),
        (packed("docx-table", ("</w:body></w:document>", "")), damaged),
        (b"<kvtml><e><o>cat</o></e>".to_vec(), damaged),
        (declaring(sound("xlsx"), 100 << 20), too_large),
        (packed("xlsx", ("r=\"C4\"", "r=\"XFD1048576\"")), too_large),
        (packed("ods", rows), too_large),
        (packed("ods", ("2\">", &long_text)), too_large),
    ] {
        Home::new()
            .with("book", file)
            .refuses("words list --words book", &[&["book"], &says[..]].concat());
    }
}
