//! `assets/` is embedded by a macro that Cargo cannot see into, so name it as an input.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
