//! Has the program rebuilt when a file is added to a folder that it embeds, and gives the Windows
//! programs their icon and their name.

fn main() -> std::io::Result<()> {
    let has_feature = |name: &str| std::env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    if has_feature("WINDOW") {
        println!("cargo::rerun-if-changed=levels");
        // A `dev` build reads the assets when it runs.
        if !has_feature("DEV") {
            println!("cargo::rerun-if-changed=assets");
        }
    }

    const ICON: &str = "packaging/windows/zuma.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(ICON)
            .set("ProductName", "Zuma")
            .set("FileDescription", "Zuma")
            .compile()?;
    }
    Ok(())
}
