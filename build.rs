use std::{env, io};

fn main() -> io::Result<()> {
    // `assets/` is embedded by a macro that Cargo cannot see into.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("packaging/icon.ico")
            .set("ProductName", "Prismfall")
            .set("FileDescription", "Prismfall")
            .compile()?;
    }
    Ok(())
}
