use bevy::prelude::*;
use prismfall::{
    content::{Craft, Mode, Seed, Setup, Stage},
    desktop::{Order, layout::Layout, screens::Screen, words::MISSING},
};

use super::desk::*;
use crate::arena::assert_near;

const WINDOWS: [(UVec2, f32); 5] = [
    (UVec2::new(1280, 720), 1.0),
    (UVec2::new(1920, 1080), 1.5),
    (UVec2::new(3840, 1080), 1.0),
    (UVec2::new(1080, 1920), 2.0),
    (UVec2::new(1024, 768), 1.0),
];

fn assert_all_fits(desk: &mut Desk) {
    let layout = *desk.get::<Layout>();
    let texts: Vec<_> = desk
        .texts()
        .into_iter()
        .map(|(words, entity)| (words, desk.area(entity).inflate(-1.0)))
        .collect();
    let place = format!("{:?} in {}", desk.screen(), layout.window);
    assert_eq!(layout.whole().union(layout.field), layout.whole(), "the field of {place}");
    for (index, (words, area)) in texts.iter().enumerate() {
        assert_eq!(layout.whole().union(*area), layout.whole(), "`{words}` leaves {place}");
        for (other, other_area) in &texts[..index] {
            assert!(
                area.intersect(*other_area).is_empty(),
                "`{words}` overlaps `{other}` on {place}"
            );
        }
    }
}

#[test]
fn no_text_of_any_screen_leaves_the_window_or_overlaps_another() {
    for (pixels, scale) in WINDOWS {
        let mut desk = Desk::at_title();
        desk.resize(pixels, scale);
        desk.tour(Hand::Mouse, assert_all_fits);
    }
}

#[test]
fn the_panels_of_every_mode_fit_and_the_pointer_maps_truly() {
    let two = |mode| Setup {
        two_players: true,
        craft: Craft(1),
        stage: Stage(12),
        ..Setup::new(mode, Seed(1))
    };
    let standard = [Setup::new(Mode::Dodge, Seed(1)), two(Mode::Shooter), two(Mode::Fusion)];
    for setup in Mode::ALL.map(|mode| crate::arena::classic(mode, 1)).into_iter().chain(standard) {
        let mut desk = Desk::ordered(Order::new(setup));
        assert!(!desk.shows(MISSING), "{:?}", desk.texts());
        for (pixels, scale) in WINDOWS {
            desk.resize(pixels, scale);
            assert_all_fits(&mut desk);
            if setup.mode == Mode::Breaker {
                let field = desk.get::<Layout>().field;
                desk.point(field.center());
                desk.point(field.min + field.size() * 0.25);
                assert_near(desk.player().x, -250.0, 0.2);
            }
        }
    }
}

#[test]
fn the_fullest_pages_of_a_mode_and_of_results_fit() {
    for (pixels, scale) in [WINDOWS[0], WINDOWS[4]] {
        let mut desk = Desk::ordered(Order::new(Setup {
            stage: Stage(12),
            ..Setup::new(Mode::Fusion, Seed(1))
        }));
        desk.resize(pixels, scale);
        desk.app.world_mut().resource_mut::<prismfall::desktop::run::Run>().is_scored = true;
        desk.lose(1_234_567);
        assert_all_fits(&mut desk);
        std::fs::write(
            desk.folder.path().join("progress.json"),
            include_str!("../../saves/progress-2.json"),
        )
        .unwrap();
        let mut desk = desk.crash();
        desk.resize(pixels, scale);
        for mode in ["Fusion", "Shooter"] {
            for words in [mode, "Play", "(pause)", "Quit to title", mode] {
                match words {
                    "(pause)" => {
                        desk.wait(1.1);
                        desk.pause(Hand::Keyboard)
                    }
                    _ => desk.choose(Hand::Keyboard, words),
                }
            }
            desk.wait(0.4);
            assert!(desk.shows("Continue"));
            assert_all_fits(&mut desk);
            desk.tap(KeyCode::Escape);
        }
    }
}

#[test]
fn a_window_of_one_pixel_or_none_does_no_harm() {
    let mut desk = Desk::at_title();
    for pixels in [UVec2::ONE, UVec2::ZERO, UVec2::new(1280, 720)] {
        desk.resize(pixels, 1.0);
        desk.tap(KeyCode::Enter);
        desk.point(Vec2::splat(0.5));
        desk.wait(0.3);
    }
    assert!(desk.screen() == Screen::Playing && desk.player().is_finite());
    assert_all_fits(&mut desk);
}

#[test]
fn dragging_the_window_through_many_sizes_keeps_the_glyphs_of_one() {
    let mut desk = Desk::at_title();
    let mut sheets = |heights: std::ops::Range<u32>| {
        heights.for_each(|height| desk.resize(UVec2::new(1600, 720 + 9 * height), 1.0));
        desk.get::<bevy::text::FontAtlasSet>().len()
    };
    let first = sheets(1..2);
    assert!(first > 0 && sheets(2..12) <= first);
}
