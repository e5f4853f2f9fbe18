//! Draws the frame of a replay that has the most in it, or the one at a given second, as SVG.
//!
//! `cargo run --example busiest -- run.replay [SECOND] > assets/art/frame.svg`

use std::path::PathBuf;

use anyhow::Context;
use prismfall::{
    replay::{self, Projector},
    scene::{Scene, Tag},
    units::Ticks,
};

/// The room for glow around a sprite's body.
const MARGIN: f32 = 10.0;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let replay = replay::load(&PathBuf::from(arguments.next().context("name a replay")?))?;
    let second: Option<f32> = arguments.next().map(|text| text.parse()).transpose()?;
    let mut projector = Projector::new(replay.picture_to_watch(&|_| true)?);
    let (mut scene, mut chosen) = (Scene::default(), Scene::default());
    let hazards = |scene: &Scene| {
        let is_hazard = |tag| matches!(tag, Tag::Bullet | Tag::Enemy | Tag::Shard(_));
        scene.things.iter().filter(|thing| is_hazard(thing.tag)).count()
    };
    for tick in 0..=replay.ticks().0 {
        projector.show(Ticks(tick), &mut scene)?;
        if second.map_or(hazards(&scene) > hazards(&chosen), |it| scene.tick.seconds() <= it) {
            chosen.copy_from(&scene);
        }
    }
    eprintln!("{} hazards at {:.1} s", hazards(&chosen), chosen.tick.seconds());
    let ([width, height], [left, top]) =
        (chosen.field.to_array(), (-chosen.field / 2.0).to_array());
    let sky = chosen.figures.sky.map_or("sky-shooter", |sky| sky.name());
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}">"#);
    println!(
        r#"<image href="{sky}.svg" x="{left}" y="{top}" width="{width}" height="{height}" preserveAspectRatio="none"/>"#
    );
    chosen.things.sort_by_key(|thing| thing.layer);
    for thing in &chosen.things {
        let file = format!("sprites/{}.svg", thing.look.sprite(thing.pose));
        let ([x, y], turn) = (thing.position.to_array(), -thing.angle.to_degrees());
        let [width, height] = (thing.size + 2.0 * MARGIN).to_array();
        println!(
            r#"<image href="{file}" transform="translate({x} {}) rotate({turn}) translate({} {})" width="{width}" height="{height}" preserveAspectRatio="none"/>"#,
            -y,
            -width / 2.0,
            -height / 2.0
        );
    }
    println!("</svg>");
    Ok(())
}
