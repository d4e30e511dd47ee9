//! Child processes: ending them, and the graphics drivers that they see.

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command},
    thread,
};

/// The manifest of lavapipe, Mesa's software Vulkan driver.
pub fn software_driver() -> PathBuf {
    let manifests = fs::read_dir("/usr/share/vulkan/icd.d").into_iter().flatten().flatten();
    let names = ["lvp_icd.json".to_owned(), format!("lvp_icd.{}.json", std::env::consts::ARCH)];
    let mut lavapipe = manifests.filter(|file| names.iter().any(|name| file.file_name() == **name));
    lavapipe.next().expect("this needs mesa-vulkan-drivers, which scripts/test installs").path()
}

/// Lets `command` see only the Vulkan drivers with these manifests.
pub fn set_vulkan_drivers(command: &mut Command, manifests: &[PathBuf]) {
    let list = std::env::join_paths(manifests).unwrap();
    // Older Vulkan loaders know only the second name.
    command.env("VK_DRIVER_FILES", &list).env("VK_ICD_FILENAMES", &list);
    for name in ["VK_ADD_DRIVER_FILES", "WGPU_BACKEND", "WGPU_ADAPTER_NAME"] {
        command.env_remove(name);
    }
}

/// A child process that is killed when this is dropped, so it does not outlive a failed test.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl ChildGuard {
    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let id = self.0.id().to_string();
        let status = Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, &id]).status();
        assert!(status.unwrap().success() || thread::panicking());
    }

    pub fn resident_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
    }
}
