//! Tells a folder on another machine from one on this.

use std::path::Path;

/// Whether an existing file is reached over a network. False if that cannot be told.
#[cfg(target_os = "linux")]
pub(super) fn holds(file: &Path) -> bool {
    // From <linux/magic.h>: NFS, SMB in three versions, 9P (WSL's and virtual machines' shares),
    // AFS in two, Ceph, and FUSE, which is how sshfs and desktops mount a share.
    const REMOTE: [u32; 9] = [
        0x6969,
        0x517b,
        0xff53_4d42,
        0xfe53_4d42,
        0x0102_1997,
        0x5346_414f,
        0x6b41_4653,
        0x00c3_6400,
        0x6573_5546,
    ];
    rustix::fs::statfs(file).is_ok_and(|system| REMOTE.contains(&(system.f_type as u32)))
}

#[cfg(target_os = "macos")]
pub(super) fn holds(file: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(file).is_ok_and(|system| system.f_flags & MNT_LOCAL == 0)
}

/// Windows gives a mapped drive's file by the name of its share.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn holds(file: &Path) -> bool {
    use std::path::{Component, Prefix};
    file.canonicalize().is_ok_and(|file| match file.components().next() {
        Some(Component::Prefix(it)) => {
            matches!(it.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
        }
        _ => false,
    })
}
