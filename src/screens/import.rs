//! Importing an export. Nothing changes until any conflict with the player's own saves is resolved.

use super::documents::{get_owner_name, lookup_document_type};
use crate::engine::input::BACK;
use crate::engine::options::{self, Options};
use crate::engine::ui::{self, Menu};
use crate::engine::*;
use crate::framework::{GameEntry, RunConfig, Scores, run_key};
use crate::games::GAMES;
use crate::route::{File, Transition};
use crate::transfer::{ExportParseError, Import, ImportReport};
use serde::Deserialize;

/// What to take from the file, where it conflicts with the player's saves.
struct Resolution {
    overwrite_saved_runs: bool,
    overwrite_settings: bool,
}

pub struct ImportScreen {
    import: Import,
    /// The keys of the runs and drafts that the file would replace.
    conflicting_keys: Vec<String>,
    /// The file's settings, if they differ from the player's.
    settings: Option<Options>,
    menu: Menu,
}

impl ImportScreen {
    pub fn open(file: &File, cx: &mut Context) -> Option<Self> {
        let cause = match file.text.as_ref().map(|text| Import::read(text, lookup_document_type)) {
            Ok(Ok(import)) => return Some(Self::new(import, cx)),
            Ok(Err(ExportParseError::Incomplete)) => "it is not a whole Pocket Arcade export",
            Ok(Err(ExportParseError::NewerVersion)) => "it is from a newer version of Pocket Arcade",
            Err(_) => "it is unreadable or too large",
        };
        cx.notify(format!("Nothing was imported: {cause} ({}).", file.name));
        None
    }

    fn new(mut import: Import, cx: &Context) -> Self {
        let settings = import.take::<Options>(options::KEY).filter(|imported| {
            let mut taken = cx.options.clone();
            taken.copy_settings_from(imported.clone());
            taken != cx.options
        });
        let conflicting_keys = import.find_conflicts(&cx.store);
        Self { import, conflicting_keys, settings, menu: Menu::default() }
    }

    fn format_question(&self) -> String {
        let mut differences = Vec::new();
        if !self.conflicting_keys.is_empty() {
            differences.push(format!("unfinished work in {}", format_owner_names(&self.conflicting_keys)));
        }
        if self.settings.is_some() {
            differences.push("settings".into());
        }
        format!(
            "The file has other {}. Scores, stars and maps are added either way.",
            differences.join(", and other ")
        )
    }

    /// The answer for Exit is None.
    fn list_answers(&self) -> Vec<(Option<Resolution>, &'static str)> {
        let answer = |overwrite_saved_runs, overwrite_settings, label| {
            (Some(Resolution { overwrite_saved_runs, overwrite_settings }), label)
        };
        let mut answers = vec![answer(false, false, "Keep mine"), answer(true, true, "Take the file's")];
        if !self.conflicting_keys.is_empty() && self.settings.is_some() {
            answers.push(answer(true, false, "Take only its unfinished work"));
            answers.push(answer(false, true, "Take only its settings"));
        }
        answers.push((None, "Exit"));
        answers
    }

    fn apply_import(&mut self, cx: &mut Context) -> Transition {
        for game in
            GAMES.iter().filter(|game| self.conflicting_keys.contains(&run_key(game.descriptor.id, "")))
        {
            score_replaced_run(game, &self.import, cx);
        }
        let report = std::mem::take(&mut self.import).apply(&mut cx.store);
        let mut message = format_report(&report);
        if let Some(settings) = &self.settings {
            cx.update_options(&|options| options.copy_settings_from(settings.clone()));
            if !cx.store.flush() {
                message += " The settings could not be saved.";
            }
        }
        cx.notify(message);
        // A game that is open underneath may no longer be the saved one.
        Transition::Home
    }
}

/// Puts the saved run of `game` into its score table, if `import` has a run to replace it.
fn score_replaced_run(game: &GameEntry, import: &Import, cx: &mut Context) {
    #[derive(Deserialize)]
    struct RunHeader {
        #[serde(rename = "setup")]
        config: RunConfig,
    }
    let id = game.descriptor.id;
    let key = run_key(id, "");
    let (Some(RunHeader { mut config }), Some(RunHeader { config: imported })) =
        (cx.store.peek(&key), import.peek(&key))
    else {
        return;
    };
    if import.load::<Scores>(&Scores::key(id)).is_some_and(|scores| scores.has_ended(&config)) {
        return;
    }
    // An ended attempt is never imported, so another state of the imported run ends as a new attempt.
    if config.attempt == imported.attempt {
        config.attempt = Some(cx.rng.0.next_u32());
    }
    game.end_saved_run(config.attempt, cx);
}

fn format_owner_names(keys: &[String]) -> String {
    let mut names: Vec<&str> = Vec::new();
    for name in keys.iter().map(|key| get_owner_name(key)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(", ")
}

fn format_report(report: &ImportReport) -> String {
    let mut message = String::new();
    for (keys, cause) in [
        (&report.no_space_keys, "no room here"),
        (&report.corrupt_keys, "damaged in the file"),
        (&report.newer_keys, "from a newer version"),
    ] {
        if !keys.is_empty() {
            let noun = if keys.len() == 1 { "save" } else { "saves" };
            message += &format!(" Left out, {cause}: {} {noun} of {}.", keys.len(), format_owner_names(keys));
        }
    }
    match (message.is_empty(), report.imported_count) {
        (true, _) => "Imported.".into(),
        (false, 0) => format!("Nothing was imported.{message}"),
        (false, _) => format!("Imported in part.{message}"),
    }
}

impl Screen for ImportScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.conflicting_keys.is_empty() && self.settings.is_none() {
            return self.apply_import(cx);
        }
        let (question, answers) = (self.format_question(), self.list_answers());
        match ui::choice_dialog(cx, &mut self.menu, &question, answers) {
            Some(Some(Resolution { overwrite_saved_runs, overwrite_settings })) => {
                if !overwrite_saved_runs {
                    self.import.exclude_keys(&self.conflicting_keys);
                }
                self.settings.take_if(|_| !overwrite_settings);
                self.apply_import(cx)
            }
            None if cx.input.menu_action() != Some(BACK) => Transition::None,
            Some(None) | None => {
                cx.notify("Nothing was imported.");
                Transition::Pop
            }
        }
    }

    fn draw(&self, _: &mut Canvas, _: &Context, _: bool) {}

    fn is_overlay(&self) -> bool {
        true
    }
}
