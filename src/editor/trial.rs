//! How long a level takes the average bot.

use crate::{
    bot::{Bot, Skill},
    content::{ContentError, Outside, Rules, Seed, Setup},
    sim::Match,
    units::{Seconds, Ticks},
};

const SEEDS: u64 = 5;
const LONGEST: Seconds = Seconds(600.0);

/// The median of a few runs, or `None` if that is over ten minutes. It stops when it is no longer wanted.
pub fn time_to_clear(
    outside: &Outside,
    is_wanted: impl Fn() -> bool,
) -> Result<Option<Ticks>, ContentError> {
    let Some(setup) = outside.setup(Setup::new) else { return Ok(None) };
    let rules = Rules::with_outside(&setup, outside)?;
    let play = |seed| {
        let setup = Setup { seed: Seed(seed), practice: true, ..setup };
        let (mut game, mut bot) =
            (Match::new(setup, &rules), Bot::new(Skill::Average, setup.seed, &rules));
        while game.totals().stages_cleared == 0 && game.ticks() < LONGEST.ticks() && is_wanted() {
            let input = bot.input(&mut game);
            game.tick(input);
        }
        game.ticks()
    };
    let mut times: Vec<_> = (1..=SEEDS).map(play).collect();
    times.sort();
    Ok(Some(times[times.len() / 2]).filter(|&median| median < LONGEST.ticks()))
}
