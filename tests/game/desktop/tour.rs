//! A route through every screen.

use prismfall::desktop::{run::Run, screens::Screen, words::Words};

use super::desk::*;

impl Desk {
    /// Ends the stage, and waits until its upgrades can be picked.
    fn clear_the_stage(&mut self) {
        self.end_the_stage(true);
        self.wait(0.6);
    }

    fn pick_an_upgrade(&mut self, hand: Hand) {
        let run = self.get::<Run>();
        let offered = run.upgrades().unwrap().get(self.scene().figures.offer.unwrap()[1]).unwrap();
        let name = self.get::<Words>().get(&format!("upgrade-{}", offered.name));
        self.choose(hand, &name);
    }

    /// Enters and leaves every screen, and shows each to `look`.
    pub fn tour(&mut self, hand: Hand, mut look: impl FnMut(&mut Self)) {
        use Screen::*;
        let mut go = |desk: &mut Self, words: &str, screen: Screen| {
            match words {
                "(pause)" => desk.pause(hand),
                "(clear)" => desk.clear_the_stage(),
                "(pick)" => desk.pick_an_upgrade(hand),
                "(lose)" => desk.lose(1_234_567),
                _ => desk.choose(hand, words),
            }
            assert_eq!(desk.screen(), screen, "after `{words}`");
            desk.wait(if screen == Playing { 1.1 } else { 0.25 });
            look(desk);
        };
        #[rustfmt::skip]
        let route = [
            ("Credits", Credits), ("Back", Title), ("Options", Options),
            ("Sound", Sound), ("Back", Options), ("Picture", Picture), ("Back", Options),
            ("Comfort", Comfort), ("Back", Options), ("Controls", Controls), ("Keys and buttons", Bindings),
            ("Back", Controls), ("Back", Options), ("Back", Title),
            ("Breaker", Mode), ("World map", WorldMap), ("Back", Mode), ("Level sets", LevelSets), ("Back", Mode),
            ("How to play", HowTo), ("Drops", Drops), ("Back", HowTo), ("Back", Mode), ("Endless", Playing),
            ("(pause)", Paused), ("Quit to title", Title),
            ("Dodge", Mode), ("How to play", HowTo), ("Back", Mode), ("Practice", Practice), ("Play", Playing),
            ("(pause)", Paused), ("Quit to title", Title),
            ("Shooter", Mode), ("How to play", HowTo), ("Back", Mode), ("Practice", Practice), ("Back", Mode),
            ("Back", Title), ("Fusion", Mode), ("How to play", HowTo), ("Back", Mode),
            ("Collection", Collection), ("Back", Mode), ("Play", Playing), ("(pause)", Paused),
            ("Skip the lessons", Playing), ("(clear)", Draft), ("(pick)", Playing),
            ("(pause)", Paused), ("Resume", Playing), ("(lose)", Results),
            ("Sign your score", Name), ("Q", Name), ("7", Name), ("Done", Results),
            ("Top ten", TopTen), ("Back", Results), ("Quit to title", Title),
            ("Replays", Replays), ("Dodge · Practice", Watching), ("Back", Replays), ("Back", Title),
            ("Editor", Workshop), ("New Fusion formation", Editor), ("Close", Workshop),
            ("New Breaker levels", Editor), ("My levels", Name), ("Done", Editor), ("Close", Workshop),
            ("Back", Title), ("+1 more", Unfinished), ("Give up", Confirm), ("Back", Unfinished),
            ("Back", Title), ("Continue", Paused), ("Restart", Confirm), ("Back", Paused),
        ];
        route.into_iter().for_each(|(words, screen)| go(self, words, screen));
    }
}
