use miniz_oxide::{deflate, inflate};
use prismfall::{
    content::Craft,
    replay::{Chronicle, Picture, Projector},
    sim::dice::Dice,
};
use rayon::prelude::*;

use super::*;

#[test]
fn under_other_rules_it_still_plays_within_a_pixel_in_any_order_and_verify_says_why_it_cannot() {
    let setups = [
        Setup { stage: Stage(6), ..Setup::new(Mode::Fusion, Seed(1)) },
        Setup { stage: Stage(43), ..Setup::new(Mode::Breaker, Seed(1)) },
        Setup { stage: Stage(7), ..Setup::new(Mode::Dodge, Seed(1)) },
        Setup {
            stage: Stage(3),
            craft: Craft(2),
            two_players: true,
            ..Setup::new(Mode::Shooter, Seed(1))
        },
    ];
    setups.into_par_iter().for_each(|setup| {
        let mut scenes = Vec::new();
        let replay = record_under(setup, &other_rules(&setup), |scene| {
            scenes.push_mut(scene.clone()).tick.0 >= 2400
        });
        assert!(matches!(replay.verify(), Err(ReplayError::OtherRules)));

        let (mut projector, mut shown) =
            (Projector::new(replay.picture_to_watch(&|_| true).unwrap()), Scene::default());
        let mut dice = Dice::new(Seed(1));
        let seeks: Vec<_> = (0..60).filter_map(|_| dice.pick(&scenes)).collect();
        for scene in scenes.iter().chain(seeks).chain(scenes.iter().rev()) {
            projector.show(scene.tick, &mut shown).unwrap();
            assert_eq!((shown.figures, shown.things.len()), (scene.figures, scene.things.len()));
            for (shown, thing) in shown.things.iter().zip(&scene.things) {
                assert_eq!(
                    (shown.id, shown.look, shown.pose, shown.health),
                    (thing.id, thing.look, thing.pose, thing.health)
                );
                assert!(shown.position.distance(thing.position) < 1.0, "{shown:?} {thing:?}");
            }
            assert!(
                shown
                    .happenings
                    .iter()
                    .map(|it| it.cue)
                    .eq(scene.happenings.iter().map(|it| it.cue))
            );
        }
    });
}

/// A picture's fields, as they are stored.
type Stored = (Vec<String>, Vec<(u32, Vec<u8>)>, Chronicle);

fn altered(picture: &Picture, change: impl FnOnce(&mut Stored)) -> Picture {
    let mut stored = postcard::from_bytes(&postcard::to_stdvec(picture).unwrap()).unwrap();
    change(&mut stored);
    postcard::from_bytes(&postcard::to_stdvec(&stored).unwrap()).unwrap()
}

#[test]
fn verify_finds_a_picture_that_is_not_of_the_run() {
    let mut replay = short();
    replay.picture = replay.picture.map(|picture| altered(&picture, |(looks, ..)| looks.reverse()));
    assert!(matches!(replay.verify(), Err(ReplayError::WrongPicture { second: 0 })));
}

#[test]
fn a_reel_of_any_bytes_is_shown_or_refused() {
    let sound = record(Setup::new(Mode::Fusion, Seed(1)), 5.0).picture.unwrap();
    let (mut dice, mut scene, mut refused) = (Dice::new(Seed(1)), Scene::default(), 0);
    for _ in 0..300 {
        let picture = altered(&sound, |(_, reels, _)| {
            let mut bytes = inflate::decompress_to_vec(&reels[0].1).unwrap();
            for _ in 0..=dice.roll(3) {
                let place = dice.roll(bytes.len() as u32) as usize;
                let huge = [0xfe, 0xff, 0xff, 0xff, 0x0f];
                let other = [dice.roll(128) as u8];
                bytes.splice(
                    place..=place,
                    if dice.roll(2) == 0 { &huge[..] } else { &other }.iter().copied(),
                );
            }
            reels[0].1 = deflate::compress_to_vec(&bytes, 1);
        });
        let mut projector = Projector::new(picture);
        let shown = (0..600).step_by(40).try_for_each(|tick| {
            projector.show(Ticks(tick), &mut scene)?;
            assert!(
                scene.things.iter().all(|it| it.position.is_finite() && it.velocity.is_finite())
            );
            Ok::<_, ReplayError>(())
        });
        refused += usize::from(shown.is_err());
    }
    assert!((1..300).contains(&refused));
}
