//! Office files, which are zip archives. Nothing in one is parsed until its whole size is known.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::{Content, document, workbook};
use crate::lists::{ListError, ParsedList, ReadOptions, decode};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn open(
    bytes: &[u8],
    limit: usize,
    options: &ReadOptions,
    list: &mut ParsedList,
) -> Result<Content<'static>, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ListError::Damaged)?;
    check_size(&mut archive, limit)?;
    if part(&mut archive, "META-INF/manifest.xml").is_some_and(|it| it.contains(":encryption-data"))
    {
        return Err(ListError::Encrypted);
    }
    let kind = part(&mut archive, "mimetype").unwrap_or_default();
    if kind.contains("opendocument.spreadsheet") {
        let content = part(&mut archive, "content.xml").ok_or(ListError::Damaged)?;
        workbook::ods(bytes, &content, limit, options, list).map(Content::Table)
    } else if archive.file_names_raw().any(|name| name == b"xl/workbook.bin") {
        Err(ListError::OldOffice)
    } else if archive.file_names_raw().any(|name| name.starts_with(b"xl")) {
        workbook::xlsx(bytes, limit, options, list).map(Content::Table)
    } else {
        // Word on the web has numbered its documents.
        let text = ["word/document.xml", "word/document2.xml"]
            .iter()
            .find_map(|it| part(&mut archive, it));
        document::read(&text.ok_or(ListError::Document)?, list)
    }
}

/// Why a file in Office's older container cannot be read. A password puts a new file into one too.
pub(super) fn compound_file(bytes: &[u8]) -> ListError {
    let name = Vec::from_iter("EncryptedPackage".bytes().flat_map(|byte| [byte, 0]));
    // Its directory has an entry every 128 bytes.
    let is_encrypted = bytes.chunks(128).any(|entry| entry.starts_with(&name));
    if is_encrypted { ListError::Encrypted } else { ListError::OldOffice }
}

/// The sizes that an archive declares may be false, so it is unpacked too, into nothing.
fn check_size(archive: &mut Archive, limit: usize) -> Result<(), ListError> {
    if archive.decompressed_size().is_some_and(|size| size > limit as u128) {
        return Err(ListError::UnpacksTooLarge(limit));
    }
    let mut room = limit as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|cause| match cause {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ListError::Encrypted,
            _ => ListError::Damaged,
        })?;
        let size =
            io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(|_| ListError::Damaged)?;
        room = room.checked_sub(size).ok_or(ListError::UnpacksTooLarge(limit))?;
    }
    Ok(())
}

fn part(archive: &mut Archive, name: &str) -> Option<String> {
    let mut bytes = Vec::new();
    archive.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    decode::text(&bytes).map(Into::into)
}

#[test]
fn an_archive_that_understates_its_size_is_not_unpacked_past_the_limit() {
    use std::io::Write;

    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("a", zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(&[b' '; 5000]).unwrap();
    let mut bytes = writer.finish().unwrap().into_inner();
    let check =
        |bytes: &[u8], limit| check_size(&mut ZipArchive::new(Cursor::new(bytes)).unwrap(), limit);
    assert!(check(&bytes, 5000).is_ok());
    let directory = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bytes[directory + 24..directory + 28].copy_from_slice(&10_u32.to_le_bytes());
    assert!(check(&bytes, 4999).is_err());
}
