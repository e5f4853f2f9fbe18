//! Three upgrades are offered after each stage, and the run waits for a pick.

use crate::{
    content::{Seed, Setup},
    sim::{Button, input::Controls, modes::Verdict, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Offer>()
        .add_rules(Phase::Judge, (offer, pick))
        .add_rules(Phase::Show, show);
}

pub const PICKS: [Button; 3] = [Button::PickFirst, Button::PickSecond, Button::PickThird];
/// The odds that one card completes a combination, when one can.
const LUCK: f32 = 0.5;

#[derive(Resource, Default)]
struct Offer(Option<[UpgradeId; 3]>);

fn unowned(upgrades: &Upgrades, build: Build) -> Vec<UpgradeId> {
    let offered = upgrades.all().filter(|(id, upgrade)| upgrade.of.is_none() && !build.has(*id));
    offered.map(|(id, _)| id).collect()
}

/// A run that starts late in its loop is dealt the upgrades that it would have picked.
pub fn starting_build(upgrades: &Upgrades, setup: &Setup) -> Build {
    let mut dice = Dice::new(Seed(setup.seed.0 ^ u64::from(setup.stage.0)));
    let dealt = (0..setup.mode.place_of(setup.stage)).fold(setup.gifts, |build, _| {
        dice.pick(&unowned(upgrades, build)).map_or(build, |&id| build.with(id))
    });
    upgrades.combined(dealt)
}

fn deal(upgrades: &Upgrades, build: Build, dice: &mut Dice) -> Option<[UpgradeId; 3]> {
    let mut deck = unowned(upgrades, build);
    let completes = |&id: &UpgradeId| upgrades.combined(build.with(id)) != build.with(id);
    let lucky = dice.between(0.0, 1.0) < LUCK;
    let completing: Vec<_> = deck.iter().copied().filter(completes).filter(|_| lucky).collect();
    let mut cards = [UpgradeId(0); 3];
    for (index, card) in cards.iter_mut().enumerate() {
        *card =
            *dice.pick(if index == 0 && !completing.is_empty() { &completing } else { &deck })?;
        deck.retain(|id| id != card);
    }
    cards.rotate_left(dice.roll(3) as usize);
    Some(cards)
}

fn offer(
    mut offer: ResMut<Offer>,
    mut verdict: ResMut<Verdict>,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    upgrades: Res<Upgrades>,
    build: Res<Build>,
) {
    if *verdict == Verdict::Advance {
        offer.0 = deal(&upgrades, *build, &mut dice);
        if offer.0.is_some() {
            *verdict = Verdict::Choosing;
            report.tell(Cue::UpgradesOffered, Vec2::ZERO);
        }
    }
}

fn pick(
    mut offer: ResMut<Offer>,
    mut verdict: ResMut<Verdict>,
    mut build: ResMut<Build>,
    mut report: ResMut<Report>,
    upgrades: Res<Upgrades>,
    controls: Res<Controls>,
) {
    let mut cards = offer.0.into_iter().flatten().zip(PICKS);
    let Some((picked, _)) = cards.find(|&(_, button)| controls.anyone_holds(button)) else {
        return;
    };
    let alone = build.with(picked);
    *build = upgrades.combined(alone);
    report
        .tell(if *build == alone { Cue::UpgradeTaken } else { Cue::CombinationFound }, Vec2::ZERO);
    (offer.0, *verdict) = (None, Verdict::Advance);
}

fn show(mut scene: ResMut<Scene>, offer: Res<Offer>, build: Res<Build>) {
    (scene.figures.offer, scene.figures.build) = (offer.0, *build);
}
