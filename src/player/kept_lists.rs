//! The lists that a player has named, to come back to.
//!
//! A stored list never changes, so editing a kept one points it at another, and the links that
//! were handed out keep dealing what they dealt.

use std::cmp::{Reverse, max_by_key};

use serde::{Deserialize, Serialize};

use super::sync::Fact;
use super::{Error, OwnList, Player, Result, UnixMs, ids, names};
use crate::lexicon::order::sort_by_key;
use crate::text::message;

const MOST_KEPT: usize = 200;
const LONGEST_NAME: usize = 60;

/// The name and the words are stamped apart, so that renaming a list on one device undoes no
/// editing on another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct KeptList {
    /// The player's own key for it, which outlasts editing.
    pub(crate) key: String,
    pub(crate) name: String,
    /// Whether the links that are made for it are strict.
    pub(crate) strict: bool,
    /// When one of those two last changed, in milliseconds since 1970.
    pub(crate) named_at: i64,
    /// The id of the stored list that holds its words. Empty in the marker of a deletion.
    pub(crate) list: String,
    /// The number of entries that games deal.
    pub(crate) entries: u32,
    /// When its words last changed.
    pub(crate) changed_at: i64,
}

/// A kept list as it travels, in a fact or a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListCopy {
    pub(super) kept: KeptList,
    text: String,
}

/// What a player chooses for a list, besides its words.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema, utoipa::IntoParams))]
#[cfg_attr(feature = "server", schema(as = ListLabel), into_params(parameter_in = Query))]
pub(crate) struct Label {
    /// 1 to 60 characters.
    pub(crate) name: String,
    /// Whether the links that are made for it are strict.
    #[serde(default)]
    pub(crate) strict: bool,
}

fn is_key(key: &str) -> bool {
    (1..=64).contains(&key.len()) && key.bytes().all(|it| it.is_ascii_alphanumeric())
}

fn is_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(names::is_control)
}

impl KeptList {
    pub(crate) fn is_deleted(&self) -> bool {
        self.list.is_empty()
    }

    fn join(&self, other: &Self) -> Self {
        let label = max_by_key(self, other, |&it| (it.named_at, &it.name, it.strict));
        let words = max_by_key(self, other, |&it| (it.changed_at, &it.list, it.entries));
        let Self { name, strict, named_at, .. } = label.clone();
        Self { name, strict, named_at, ..words.clone() }
    }
}

impl ListCopy {
    pub(super) fn join(self, other: Self) -> Self {
        let kept = self.kept.join(&other.kept);
        Self { text: if kept.list == self.kept.list { self.text } else { other.text }, kept }
    }

    pub(super) fn is_sound(&self) -> bool {
        let Self { kept, text } = self;
        let id = if text.is_empty() { String::new() } else { ids::fingerprint(text) };
        is_key(&kept.key) && is_name(&kept.name) && kept.list == id && !text.contains('\0')
    }
}

impl Player<'_> {
    /// The last changed comes first.
    pub(crate) fn kept_lists(&mut self) -> Result<Vec<KeptList>> {
        let mut lists = self.store.kept_lists(self.id)?;
        sort_by_key(&mut lists, |it| Reverse(it.changed_at));
        Ok(lists)
    }

    pub(crate) fn kept_list(&mut self, key: &str) -> Result<KeptList> {
        let kept = self.store.kept_list(self.id, key)?.filter(|it| !it.is_deleted());
        kept.ok_or_else(|| Error::NotFound(message!(no_such_kept_list)))
    }

    /// Adds a list, or gives the one under `key` these words, of which games deal `entries`.
    pub(crate) fn save_list(
        &mut self,
        key: &str,
        label: &Label,
        list: &OwnList,
        entries: usize,
    ) -> Result<KeptList> {
        if !is_key(key) {
            return Err(Error::Invalid(message!(bad_list_key)));
        }
        let before = self.store.kept_list(self.id, key)?;
        let before = before.unwrap_or_else(|| KeptList { key: key.into(), ..KeptList::default() });
        if before.is_deleted() && self.kept_lists()?.len() >= MOST_KEPT {
            return Err(Error::Invalid(message!(too_many_kept_lists)));
        }
        let mut kept = self.labelled(before, label)?;
        if kept.list != list.id() {
            let changed_at = self.after(kept.changed_at);
            kept = KeptList { list: list.id().into(), entries: entries as u32, changed_at, ..kept };
        }
        self.keep_list(list)?;
        self.record_list(kept)
    }

    pub(crate) fn label_list(&mut self, key: &str, label: &Label) -> Result<KeptList> {
        let kept = self.kept_list(key).and_then(|it| self.labelled(it, label))?;
        self.record_list(kept)
    }

    /// Deleting one that has gone is no error, since a request may be sent again.
    pub(crate) fn delete_list(&mut self, key: &str) -> Result<()> {
        let kept = self.store.kept_list(self.id, key)?.filter(|it| !it.is_deleted());
        let Some(kept) = kept else { return Ok(()) };
        let changed_at = self.after(kept.changed_at);
        self.record_list(KeptList { list: String::new(), entries: 0, changed_at, ..kept }).map(drop)
    }

    /// Now, or later than `stamp` if this clock is behind the one that made it.
    fn after(&self, stamp: UnixMs) -> UnixMs {
        self.now.max(stamp.saturating_add(1))
    }

    fn labelled(&self, kept: KeptList, label: &Label) -> Result<KeptList> {
        let (name, strict) = (label.name.trim(), label.strict);
        if !is_name(name) {
            return Err(Error::Invalid(message!(bad_list_name)));
        }
        let is_same = (name, strict) == (&kept.name, kept.strict);
        let named_at = if is_same { kept.named_at } else { self.after(kept.named_at) };
        Ok(KeptList { name: name.into(), strict, named_at, ..kept })
    }

    fn record_list(&mut self, kept: KeptList) -> Result<KeptList> {
        let text = self.store.list(&kept.list)?.unwrap_or_default();
        self.record(Fact::KeptList(ListCopy { kept: kept.clone(), text })).map(|()| kept)
    }

    pub(super) fn list_copies(&mut self) -> Result<Vec<ListCopy>> {
        let mut copies = Vec::new();
        for kept in self.store.kept_lists(self.id)? {
            copies.extend(self.store.list(&kept.list)?.map(|text| ListCopy { kept, text }));
        }
        Ok(copies)
    }

    /// An import only adds, so it brings back a list that was deleted here.
    pub(super) fn import_list(&mut self, mut copy: ListCopy) -> Result<()> {
        let here = self.store.kept_list(self.id, &copy.kept.key)?;
        if let Some(marker) = here.filter(KeptList::is_deleted) {
            copy.kept.changed_at = self.after(marker.changed_at);
        }
        if copy.kept.is_deleted() { Ok(()) } else { self.record(Fact::KeptList(copy)) }
    }

    /// Two devices may each have reached the limit, but it cannot be passed without end.
    pub(super) fn has_room_for(&mut self, ListCopy { kept, .. }: &ListCopy) -> Result<bool> {
        let here = self.store.kept_lists(self.id)?;
        let is_known = here.iter().any(|it| it.key == kept.key);
        Ok(kept.is_deleted() || is_known || here.len() < 2 * MOST_KEPT)
    }

    pub(super) fn apply_list(&mut self, ListCopy { kept, text }: &ListCopy) -> Result<()> {
        if !kept.is_deleted() {
            self.store.add_list(&kept.list, text)?;
        }
        let here = self.store.kept_list(self.id, &kept.key)?;
        Ok(self.store.set_kept_list(self.id, &kept.join(here.as_ref().unwrap_or(kept)))?)
    }
}
