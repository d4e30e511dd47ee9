//! Finding `ffmpeg`, running it to write an MP4 file, and telling whether it succeeded.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

/// Where Homebrew and MacPorts install programs. An app started from Finder has none of these
/// folders on its `PATH`.
const MAC_PROGRAM_FOLDERS: [&str; 3] = ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"];

/// A command that starts `ffmpeg`, with no arguments yet.
pub(super) fn command() -> Command {
    if cfg!(target_os = "macos") {
        let path = env::var_os("PATH").unwrap_or_default();
        command_searching(&path, &MAC_PROGRAM_FOLDERS.map(PathBuf::from))
    } else {
        Command::new("ffmpeg")
    }
}

/// A command that looks for `ffmpeg` in the user's `path` first, and then in `further_folders`.
fn command_searching(path: &OsStr, further_folders: &[PathBuf]) -> Command {
    let own_folders = env::split_paths(path).filter(|folder| !folder.as_os_str().is_empty());
    let longer_path = env::join_paths(own_folders.chain(further_folders.iter().cloned()));
    let mut command = Command::new("ffmpeg");
    // The `PATH` that is set on a command is also the one that its program is looked up in.
    command.env("PATH", longer_path.unwrap_or(path.to_owned()));
    command
}

/// A path as an argument for `ffmpeg`, which takes a colon or a leading dash in a bare name for a
/// protocol or an option.
pub(super) fn file_url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

/// Runs `ffmpeg` to its end with no MP4 file to write, and gives its standard output to `read`.
pub(super) fn run<T>(
    arguments: impl FnOnce(&mut Command) -> &mut Command,
    read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
) -> io::Result<T> {
    let (mut stderr, mut command) = (tempfile::tempfile()?, command());
    arguments(command.args(["-v", "error", "-y"]));
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr.try_clone()?).spawn()?;
    // The pipe closes after `read`, which ends a process that still writes.
    let result = child.stdout.take().map(|output| read(&mut BufReader::new(output)));
    match (child.wait()?, result) {
        (status, Some(result)) if status.success() => result,
        (status, _) => Err(failure(&mut stderr, status)),
    }
}

/// The error of an `ffmpeg` that has not done its job, from what it wrote on standard error.
fn failure(stderr: &mut File, status: ExitStatus) -> io::Error {
    let lines = stderr.rewind().map(|()| BufReader::new(stderr).split(b'\n'));
    let last_line = lines.into_iter().flatten().map_while(Result::ok).last();
    let cause = match last_line.as_deref().map(String::from_utf8_lossy) {
        // The system's own cause ends the line, after the name of a temporary file.
        Some(line) => line.rsplit(": ").next().unwrap_or_default().trim().to_owned(),
        None if status.success() => "the file that it wrote is incomplete".to_owned(),
        None => status.to_string(),
    };
    io::Error::other(format!("ffmpeg failed: {cause}"))
}

/// A running `ffmpeg` that writes one MP4 file. Dropping this kills the process.
pub(super) struct Ffmpeg {
    child: Child,
    out: PathBuf,
    /// Standard error goes to a file, because a pipe that nobody reads could fill up and stall it.
    stderr: File,
}

impl Ffmpeg {
    /// Starts `ffmpeg` with `input` as its standard input. `arguments` adds the inputs and codecs.
    pub fn start(
        input: Stdio,
        arguments: impl FnOnce(&mut Command) -> &mut Command,
        out: &Path,
    ) -> io::Result<Self> {
        let stderr = tempfile::tempfile()?;
        let mut command = command();
        arguments(command.args(["-v", "error", "-y"])).args(["-f", "mp4"]).arg(file_url(out));
        let child =
            command.stdin(input).stdout(Stdio::null()).stderr(stderr.try_clone()?).spawn()?;
        #[cfg(target_os = "linux")]
        child.stdin.iter().for_each(widen_pipe);
        Ok(Self { child, out: out.to_owned(), stderr })
    }

    /// Writes to the piped standard input. If `ffmpeg` has ended, the error gives its reason.
    pub fn write_input(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.child.stdin.as_mut().map(|input| input.write_all(bytes)) {
            Some(Err(error)) => self.wait().and(Err(error)),
            _ => Ok(()),
        }
    }

    /// Closes the input and waits until the file is written.
    ///
    /// The file itself decides, since neither of the other signs can: `ffmpeg` exits with 0 when
    /// the disk fills at the very end, and its libraries print harmless lines on standard error.
    pub fn wait(&mut self) -> io::Result<()> {
        let status = self.child.wait()?;
        if status.success() && is_complete_mp4(File::open(&self.out)?) {
            return Ok(());
        }
        Err(failure(&mut self.stderr, status))
    }
}

/// A pipe holds 64 KB by default, so the two processes would take twenty turns over each frame.
#[cfg(target_os = "linux")]
fn widen_pipe(pipe: &std::process::ChildStdin) {
    /// The most that Linux allows without privileges.
    const BYTES: i32 = 1 << 20;
    // A pipe that stays narrow is only slower.
    _ = nix::fcntl::fcntl(pipe, nix::fcntl::FcntlArg::F_SETPIPE_SZ(BYTES));
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Whether the file's top-level boxes fill it exactly, and one is the index, `moov`, which
/// `ffmpeg` writes last.
fn is_complete_mp4(mut file: impl Read + Seek) -> bool {
    let mut check = || -> io::Result<bool> {
        let length = file.seek(SeekFrom::End(0))?;
        let (mut offset, mut has_index) = (0, false);
        while offset < length {
            file.seek(SeekFrom::Start(offset))?;
            let size = u32::from_be_bytes(read_array(&mut file)?);
            has_index |= read_array(&mut file)? == *b"moov";
            // A size of 1 means that the real size follows in 64 bits.
            let size =
                if size == 1 { u64::from_be_bytes(read_array(&mut file)?) } else { size.into() };
            if size < 8 {
                return Ok(false);
            }
            offset = offset.saturating_add(size);
        }
        Ok(has_index && offset == length)
    };
    check().unwrap_or(false)
}

fn read_array<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_mp4_that_is_cut_off_anywhere_is_incomplete() {
        let whole = b"\0\0\0\x0cftypisom\0\0\0\x01mdat\0\0\0\0\0\0\0\x12ab\0\0\0\x0amoovab";
        assert!(is_complete_mp4(io::Cursor::new(whole)));
        for length in 0..whole.len() {
            assert!(!is_complete_mp4(io::Cursor::new(&whole[..length])), "{length}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn homebrew_is_searched_after_the_users_own_path() {
        // The stand-in for `ffmpeg` is `/bin/sh` in one folder, and `/bin/cat` in the other.
        let [own, homebrew] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let link = |program, folder: &Path| {
            std::os::unix::fs::symlink(program, folder.join("ffmpeg")).unwrap();
        };
        let runs_shell = || {
            let mut command = command_searching(own.path().as_os_str(), &[homebrew.path().into()]);
            command.args(["-c", "exit 7"]).output().unwrap().status.code() == Some(7)
        };
        link("/bin/sh", homebrew.path());
        assert!(runs_shell());
        link("/bin/cat", own.path());
        assert!(!runs_shell());
    }
}
