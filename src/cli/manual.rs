//! Shell completions and the man page, made from the definition of the arguments.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::arguments::Arguments;

fn definition() -> clap::Command {
    let mut command = Arguments::command().bin_name("prismfall").disable_help_subcommand(true);
    command.build();
    command
}

pub fn completions(shell: Shell) -> anyhow::Result<()> {
    // Through a buffer, because the generator panics when its reader goes away.
    let mut script = Vec::new();
    shell.generate(&definition(), &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command.
pub fn man_page() -> anyhow::Result<()> {
    let (game, mut page) = (definition(), Vec::new());
    let man = Man::new(game.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in game.get_subcommands() {
        let (man, mut section) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        writeln!(page, ".SH {}", command.get_name().to_uppercase())?;
        page.extend(String::from_utf8(section)?.replace(".SH ", ".SS ").bytes());
    }
    Ok(io::stdout().write_all(&page)?)
}
