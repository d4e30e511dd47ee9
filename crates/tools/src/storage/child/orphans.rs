//! Processes that left their group, as daemons do. Linux hands them to us when their parents end.

use std::{fs, sync::OnceLock};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpgrp, getpid, kill_process, set_child_subreaper, waitpid,
};

/// The children that we had before we started any, such as a shell's `>(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub(super) fn adopt() {
    INHERITED.get_or_init(|| {
        _ = set_child_subreaper(Some(getpid()));
        children()
    });
}

/// Ends and reaps every child but those in our own group, and in the groups of these leaders.
pub(super) fn end_all_but(leaders: &[u32]) {
    let is_leader = |id: Pid| leaders.contains(&id.as_raw_pid().cast_unsigned());
    let is_orphan = |&child: &Pid| {
        INHERITED.get().is_some_and(|inherited| !inherited.contains(&child))
            && !is_leader(child)
            && getpgid(Some(child)).is_ok_and(|group| group != getpgrp() && !is_leader(group))
    };
    let end = |&orphan: &Pid| {
        kill_process(orphan, Signal::KILL).is_ok()
            && waitpid(Some(orphan), WaitOptions::empty()).is_ok()
    };
    // Each that ends may leave orphans of its own.
    while children().into_iter().filter(is_orphan).filter(end).count() > 0 {}
}

fn children() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let if_ours = |entry: fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The name in brackets may hold anything. The state and the parent follow it.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == us).then_some(id)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(if_ours).collect()
}
