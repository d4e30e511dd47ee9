//! Kills the descendants that have left their process group, as daemons do. Linux makes them Zuma's
//! own children when their parents end.

use std::{fs, sync::OnceLock};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpgrp, getpid, kill_process, set_child_subreaper, waitpid,
};

/// The children that this process had before it started any, such as a shell's `>(tee log)`. They
/// are never killed.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// Asks Linux to make this process the parent of its orphaned descendants.
pub(super) fn adopt() {
    INHERITED.get_or_init(|| {
        _ = set_child_subreaper(Some(getpid()));
        children()
    });
}

/// Kills and reaps every child, except those in this process's own group and in the groups of
/// `leaders`.
pub(super) fn kill_all_except(leaders: &[u32]) {
    let is_leader = |id: Pid| leaders.contains(&id.as_raw_pid().cast_unsigned());
    let is_orphan = |&child: &Pid| {
        INHERITED.get().is_some_and(|inherited| !inherited.contains(&child))
            && !is_leader(child)
            && getpgid(Some(child)).is_ok_and(|group| group != getpgrp() && !is_leader(group))
    };
    let kill = |&orphan: &Pid| {
        kill_process(orphan, Signal::KILL).is_ok()
            && waitpid(Some(orphan), WaitOptions::empty()).is_ok()
    };
    // Each killed process may leave orphans of its own.
    while children().into_iter().filter(is_orphan).filter(kill).count() > 0 {}
}

/// The direct children of this process, found by reading `/proc`.
fn children() -> Vec<Pid> {
    let own_id = std::process::id().to_string();
    let id_if_child = |entry: fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // A line is `ID (NAME) STATE PARENT ...`, and NAME may hold any character.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == own_id).then_some(id)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(id_if_child).collect()
}
