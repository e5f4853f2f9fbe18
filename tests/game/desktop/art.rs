use std::collections::HashSet;

use bevy::prelude::*;
use prismfall::{
    bot::{Bot, Skill},
    content::{Colour, Look, Mode, Rules, Seed, Setup, Stage},
    desktop::view::{Atlas, Effects, Looks, svg},
    sim::Match,
};

use super::desk::Desk;

#[test]
fn whatever_is_played_or_named_has_a_sprite_and_every_happening_an_effect() {
    let desk = Desk::at_title();
    let (mut looks, mut cues): (HashSet<Look>, _) =
        (desk.get::<Looks>().sprites().collect(), HashSet::new());
    for mode in Mode::ALL {
        let setup = Setup::new(mode, Seed(1));
        let setup = Setup { stage: setup.last_starting_stage().min(Stage(12)), ..setup };
        let rules = Rules::of(&setup).unwrap();
        looks.extend(
            rules.bricks.iter().flat_map(|bricks| bricks.legend.values()).map(|brick| brick.look),
        );
        looks.extend(rules.items.iter().flat_map(|items| &items.drops).map(|drop| drop.look));
        looks.extend(rules.enemies.iter().flat_map(|it| it.kinds.values()).map(|kind| kind.look));
        let bosses = rules.bosses.iter().flat_map(|bosses| bosses.kinds.values());
        looks.extend(bosses.flat_map(|it| it.parts.iter().chain([&it.body])).map(|it| it.look));
        let (mut game, mut bot) =
            (Match::new(setup, &rules), Bot::new(Skill::Novice, setup.seed, &rules));
        for _ in 0..120 * 60 {
            let input = bot.input(&mut game);
            game.tick(input);
            looks.extend(game.scene().things.iter().map(|thing| thing.look));
            cues.extend(
                game.scene().happenings.iter().map(|it| (it.cue, it.subject.map(|(_, look)| look))),
            );
        }
    }
    for (cue, subject) in cues {
        let effect = desk
            .get::<Effects>()
            .find(cue, subject)
            .unwrap_or_else(|| panic!("{cue:?} has no effect"));
        looks.extend(effect.bursts.iter().map(|burst| burst.sprite));
    }
    assert!(looks.len() > 45);
    looks.into_iter().for_each(|look| {
        assert!(!desk.get::<Atlas>().frames(look).is_empty(), "{look:?} has no sprite")
    });
}

/// The relative luminance of each pixel of a drawing, over black.
fn luminances(path: &str, side: u32) -> Vec<f32> {
    let pixmap = svg::paint(&svg::read(&format!("art/{path}.svg")).unwrap(), UVec2::splat(side));
    pixmap
        .pixels()
        .iter()
        .map(|it| Srgba::rgb_u8(it.red(), it.green(), it.blue()).luminance())
        .collect()
}

#[test]
fn hazards_keep_three_to_one_contrast_against_the_brightest_part_of_every_sky() {
    let sky = prismfall::content::files::names("art", ".svg")
        .iter()
        .filter(|name| name.starts_with("sky-"))
        .flat_map(|sky| luminances(sky, 64))
        .fold(0.0, f32::max);
    for hazard in [
        "bullet",
        "bullet-round",
        "bullet-needle",
        "bullet-petal",
        "bullet-star",
        "bullet-orb",
        "shard-void",
        "shard-venom",
        "shard-drag",
        "enemy-small",
        "enemy-medium",
        "enemy-large",
        "enemy-turret",
    ] {
        let whole = svg::size(&svg::read(&format!("art/sprites/{hazard}.svg")).unwrap());
        let body_pixels = 64.0 * 64.0 * (whole - 20.0).element_product() / whole.element_product();
        let clear = luminances(&format!("sprites/{hazard}"), 64)
            .into_iter()
            .filter(|it| (it + 0.05) / (sky + 0.05) >= 3.0);
        let share = clear.count() as f32 / body_pixels;
        assert!(share > 0.15, "only {share} of {hazard} stands out");
    }
}

#[test]
fn in_greyscale_every_good_shard_wears_a_ring_and_no_bad_one_does() {
    for colour in Colour::CYCLE {
        let grey = luminances(&format!("sprites/shard-{}", colour.name()), 112);
        let is_lit = |degrees: u32| {
            (31..=36).any(|radius| {
                let at = (Vec2::from_angle((degrees as f32).to_radians()) * radius as f32 + 56.0)
                    .as_uvec2();
                grey[(at.y * 112 + at.x) as usize] > 0.12
            })
        };
        let ring = (0..360).filter(|&degrees| is_lit(degrees)).count();
        assert!(
            if colour.is_good() { ring == 360 } else { ring < 270 },
            "{colour:?} has {ring} degrees of ring"
        );
    }
}
