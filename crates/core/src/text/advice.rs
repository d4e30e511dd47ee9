//! Installation advice for error messages, worded for the operating system that Zuma is built for.

const fn for_this_os(
    linux: &'static str,
    windows: &'static str,
    mac: &'static str,
) -> &'static str {
    match () {
        () if cfg!(windows) => windows,
        () if cfg!(target_os = "macos") => mac,
        () => linux,
    }
}

/// For when no graphics adapter works.
pub const GRAPHICS: &str = for_this_os(
    "Install your card's Vulkan driver; on Debian and Ubuntu, \
     `sudo apt install mesa-vulkan-drivers` also works without a card",
    "Update your graphics card's driver: the game needs Vulkan or DirectX 12",
    "Update macOS: the game needs Metal",
);

/// For when no window can be opened.
pub const WINDOW: &str = for_this_os(
    "On Debian and Ubuntu, `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 \
     mesa-vulkan-drivers` brings what it needs",
    GRAPHICS,
    GRAPHICS,
);

/// The command that installs ffmpeg.
pub const FFMPEG: &str = for_this_os(
    "`sudo apt install ffmpeg` on Debian and Ubuntu",
    "`winget install ffmpeg`",
    "`brew install ffmpeg`",
);
