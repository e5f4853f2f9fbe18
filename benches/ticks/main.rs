//! What a tick costs. `cargo bench --bench ticks -- NAME` runs one part.

mod campaigns;
mod crowds;
mod every_pair;
mod plain;
mod rapier;

use prismfall::sim::modes::stress::Crowd;

fn main() -> anyhow::Result<()> {
    let names: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |part: &str| names.is_empty() || names.iter().any(|name| name == part);
    if is_wanted("balls") {
        crowds::compare(Crowd::Balls, &[100, 1_000, 10_000, 100_000])?;
    }
    if is_wanted("bullets") {
        crowds::compare(Crowd::Bullets, &[100, 1_000, 100_000, 1_000_000])?;
    }
    if is_wanted("campaigns") {
        campaigns::measure()?;
    }
    Ok(())
}
