//! Shell completions and the manual page, both generated from clap's definitions.

use super::arguments::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io;

pub fn generate_completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "arcade", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page in roff, with a section for each command. clap's own would refer to a page for each.
pub fn render_page() -> io::Result<String> {
    let mut arcade = Arguments::command().disable_help_subcommand(true);
    arcade.build();
    let root_page = Man::new(arcade.clone());
    let mut page = render_sections(
        &root_page,
        &[Man::render_title, Man::render_name_section, Man::render_synopsis_section],
    )?;
    page += &render_sections(&root_page, &[Man::render_options_section])?;
    for command in arcade.get_subcommands() {
        let man = Man::new(command.clone());
        let sections =
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section];
        page += &format!(".SH \"ARCADE {}\"\n", command.get_name().to_uppercase());
        page += &render_sections(&man, &sections)?.replace("\n.SH ", "\n.SS ");
    }
    page += &render_sections(&root_page, &[Man::render_extra_section])?.replace(".SH EXTRA", ".SH NOTES");
    Ok(page)
}

type Section = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

fn render_sections(man: &Man, sections: &[Section]) -> io::Result<String> {
    let mut roff = Vec::new();
    for section in sections {
        section(man, &mut roff)?;
    }
    Ok(String::from_utf8_lossy(&roff).into_owned())
}
