//! Keeps a player's devices and their server alike. A device sends the facts that are new in its
//! journal, and gets those that are new in the server's. Any message may be lost or repeated.

mod fact;
mod game;
mod journal;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(crate) use fact::Fact;
use game::SharedGame;

use super::corrections::{self, MAX_CORRECTIONS};
use super::{Error, Player, Result};
use crate::lexicon::Language;
use crate::text::message;

/// A part is quick to merge, so that other players' moves go between the parts.
const MOST_FACTS: usize = 200;
/// A part ends with the fact that takes it past this.
const ENOUGH_BYTES: usize = 64 << 10;
/// A larger fact, which only a huge list makes, stays where it is rather than hold up all others.
const LARGEST_FACT: usize = 3 << 20;
/// A device's note of where it stands. A release that reads new kinds of fact changes this name,
/// and so is sent again all those that it passed over.
const DEVICE_NOTE: &str = "sync 5";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// Never syncs, and keeps no journal.
    Alone,
    Server,
    /// With `ranks`, it has boards of its own, since there is no server's.
    Device {
        ranks: bool,
    },
}

/// The facts of one journal, numbered above `after` and up to `through`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = SyncPart))]
pub(crate) struct Part {
    /// Names the device: 1 to 64 letters and digits.
    #[cfg_attr(feature = "server", schema(pattern = "^[A-Za-z0-9]{1,64}$"))]
    device: String,
    after: u32,
    through: u32,
    /// Those that the receiver cannot read are passed over.
    #[cfg_attr(feature = "server", schema(value_type = Vec<Value>, max_items = 200))]
    facts: Vec<Box<RawValue>>,
    /// How far the sender has merged the receiver's journal.
    received: u32,
    /// Whether the sender has facts beyond `through`.
    more: bool,
}

/// A [`Part`] whose facts have been read and checked, which takes longer than merging them.
pub(crate) struct CheckedPart {
    part: Part,
    facts: Vec<Fact>,
}

/// How far each journal has got to the other side. A server keeps one for each device, so that if
/// its database is restored, or the cookie is lost, both sides go back and nothing is skipped.
#[derive(Default, Serialize, Deserialize)]
struct Progress {
    device: String,
    sent: u32,
    received: u32,
}

impl Part {
    pub(crate) fn checked(self) -> Result<CheckedPart> {
        let is_named = (1..=64).contains(&self.device.len())
            && self.device.bytes().all(|it| it.is_ascii_alphanumeric());
        if !is_named || self.facts.len() > MOST_FACTS {
            return Err(Error::Invalid(message!(bad_sync_part)));
        }
        let facts = self.facts.iter().flat_map(|json| serde_json::from_str(json.get()));
        Ok(CheckedPart { facts: facts.filter(Fact::is_sound).collect(), part: self })
    }
}

impl CheckedPart {
    #[cfg(feature = "cli")]
    pub(crate) fn has_corrections(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact.inner(), Fact::Correction { .. }))
    }
}

impl Player<'_> {
    /// On a device: what to send to the server.
    pub(crate) fn next_part(&mut self) -> Result<Part> {
        let mut progress = self.progress(DEVICE_NOTE)?;
        if progress.device.is_empty() {
            progress.device = format!("{:016x}", self.platform.entropy());
            self.keep_progress(DEVICE_NOTE, &progress)?;
        }
        self.part(&progress)
    }

    /// On a server: merges a device's part, and answers with one of its own.
    #[cfg(feature = "cli")]
    pub(crate) fn answer_part(&mut self, CheckedPart { part, facts }: CheckedPart) -> Result<Part> {
        let note = format!("device {}", part.device);
        let mut progress = Progress { device: part.device.clone(), ..self.progress(&note)? };
        let held: Vec<String> = facts.iter().flat_map(serde_json::to_string).collect();
        self.merge_part(&part, facts, &mut progress)?;
        let mut answer = self.part(&progress)?;
        answer.facts.retain(|fact| held.iter().all(|held| held != fact.get()));
        self.keep_progress(&note, &Progress { sent: answer.through, ..progress })?;
        Ok(answer)
    }

    /// On a device: merges the server's answer. Says whether that changed anything here, and
    /// whether there is more to exchange.
    pub(crate) fn take_answer(
        &mut self,
        CheckedPart { part, facts }: CheckedPart,
    ) -> Result<(bool, bool)> {
        let mut progress = self.progress(DEVICE_NOTE)?;
        // An answer from before this device lost its storage tells nothing of its new journal.
        if part.device != progress.device {
            return Ok((false, true));
        }
        progress.sent = part.received;
        let has_changed = self.merge_part(&part, facts, &mut progress)?;
        self.keep_progress(DEVICE_NOTE, &progress)?;
        Ok((
            has_changed,
            part.more || !self.store.facts_after(self.id, progress.sent, 1)?.is_empty(),
        ))
    }

    fn merge_part(
        &mut self,
        part: &Part,
        mut facts: Vec<Fact>,
        progress: &mut Progress,
    ) -> Result<bool> {
        self.enrol()?;
        let adds_correction =
            |fact: &Fact| matches!(fact.inner(), Fact::Correction { correction: Some(_), .. });
        // Two devices may each have reached the limit, but it cannot be passed without end.
        if facts.iter().any(adds_correction) {
            let mut held = 0;
            for language in Language::all() {
                held += corrections::listed(&self.corrections_in(language)?).count();
            }
            facts.retain(|fact| held < 2 * MAX_CORRECTIONS || !adds_correction(fact));
        }
        let has_changed = facts
            .into_iter()
            .try_fold(false, |any, fact| Ok::<_, Error>(self.receive(fact)? || any))?;
        // After a gap, the sender is told to go back.
        if part.after <= progress.received {
            progress.received = part.through;
        }
        progress.sent = progress.sent.min(part.received);
        Ok(has_changed)
    }

    fn part(&mut self, progress: &Progress) -> Result<Part> {
        let Progress { sent, received, .. } = *progress;
        let device = progress.device.clone();
        let mut part =
            Part { device, after: sent, through: sent, facts: Vec::new(), received, more: false };
        let mut bytes = 0;
        for (index, (number, json)) in
            self.store.facts_after(self.id, sent, MOST_FACTS + 1)?.into_iter().enumerate()
        {
            if index == MOST_FACTS || bytes > ENOUGH_BYTES {
                return Ok(Part { more: true, ..part });
            }
            (bytes, part.through) = (bytes + json.len(), number);
            if json.len() <= LARGEST_FACT {
                part.facts.extend(RawValue::from_string(json));
            }
        }
        Ok(part)
    }

    fn progress(&mut self, note: &str) -> Result<Progress> {
        let note = self.store.note(self.id, note)?;
        Ok(note.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }

    fn keep_progress(&mut self, note: &str, progress: &Progress) -> Result<()> {
        Ok(self.store.set_note(self.id, note, &serde_json::json!(progress).to_string())?)
    }
}
