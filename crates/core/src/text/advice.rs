//! What to do about something that this machine lacks, in its own system's terms.

const fn by_system(linux: &'static str, windows: &'static str, mac: &'static str) -> &'static str {
    match () {
        () if cfg!(windows) => windows,
        () if cfg!(target_os = "macos") => mac,
        () => linux,
    }
}

pub const GRAPHICS: &str = by_system(
    "Install your card's Vulkan driver; on Debian and Ubuntu, \
     `sudo apt install mesa-vulkan-drivers` also works without a card",
    "Update your graphics card's driver: the game needs Vulkan or DirectX 12",
    "Update macOS: the game needs Metal",
);

pub const WINDOW: &str = by_system(
    "On Debian and Ubuntu, `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 \
     mesa-vulkan-drivers` brings what it needs",
    GRAPHICS,
    GRAPHICS,
);

pub const FFMPEG: &str = by_system(
    "`sudo apt install ffmpeg` on Debian and Ubuntu",
    "`winget install ffmpeg`",
    "`brew install ffmpeg`",
);
