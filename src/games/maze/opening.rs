//! Opens the player's own maps, from a file, a link, a directory or the editor.

use super::MazeView;
use crate::ber::{self, Map, NamedMap, Pack, PackSource, ReadOptions};
use crate::engine::Context;
use crate::framework::{GameId, GameScene, PlayScreen};
use crate::games::maze::rules::{Attempt, Origin, Puzzle};
use crate::games::maze::saves::{my_maps, packs};
use crate::route::{File, LaunchSource, Route};

/// Plays a map at once, resuming it if it was left unfinished. Unless this is a playtest, the map
/// joins My maps. A map from a link has no `file_name`.
pub fn play(
    file_name: Option<&str>,
    map: Map,
    source: LaunchSource,
    cx: &mut Context,
) -> GameScene<MazeView> {
    let puzzle = match source {
        LaunchSource::Playtest { .. } => {
            Puzzle::new(Origin::Unsaved, file_name.unwrap_or_default(), map.into())
        }
        _ => my_maps::add(file_name, map, cx),
    };
    PlayScreen::with_state(Attempt::new(puzzle), source, cx).into()
}

/// Stores a draft in My maps without playing it. `saved_id` is the map that the draft's previous save
/// added, and is updated. That map is removed unless it has been played or is in a pack. A map that was
/// already stored is never renamed or recorded in `saved_id`.
pub fn add_to_my_maps(name: &str, map: Map, saved_id: &mut Option<String>, cx: &mut Context) {
    let id = map.id();
    let is_own = saved_id.as_ref() == Some(&id) || !my_maps::contains(&id, &cx.store);
    if my_maps::add(is_own.then_some(name), map, cx).origin != Origin::Custom {
        return;
    }
    if let Some(previous_id) = saved_id.take()
        && previous_id != id
        && !my_maps::is_played(&previous_id, &cx.store)
        && !packs::contains_map(&previous_id, &cx.store)
    {
        my_maps::remove(&previous_id, &mut cx.store);
    }
    *saved_id = is_own.then_some(id);
}

/// Stores a pack in My maps, and returns the route to its page. If that is None, the player has been told why.
pub fn add_pack(pack: Pack, cx: &mut Context) -> Option<Route> {
    if pack.maps.is_empty() {
        cx.notify("There is no valid map in that folder.");
    }
    Some(Route::page(GameId::Maze, &packs::add(pack, cx)?))
}

/// Several files are a pack of those that are valid maps. With none, the route leads to the first file's validation errors.
pub fn route_for_files(files: Vec<File>, cx: &mut Context) -> Option<Route> {
    let (files, unread): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.text.is_ok());
    if !unread.is_empty() {
        cx.notify(format!("Left out {} of the files: too large for a pack, or unreadable.", unread.len()));
    }
    let mut maps = Vec::new();
    let mut invalid_files = Vec::new();
    for file in files {
        match ber::read_file(&file.name, file.text.as_deref(), &ReadOptions::default()) {
            Ok(map) => maps.push(NamedMap { name: file.name, map }),
            Err(_) => invalid_files.push(file),
        }
    }
    if maps.is_empty() {
        return invalid_files.into_iter().next().map(Route::OpenFile);
    }
    match &invalid_files[..] {
        [] => {}
        [file] => cx.notify(format!("{} is not a valid map. Open it alone to see why.", file.name)),
        [file, others @ ..] => cx.notify(format!(
            "{} and {} more are not valid maps. Open one alone to see why.",
            file.name,
            others.len()
        )),
    }
    let mut pack = Pack::new("", maps, PackSource::Files);
    pack.name = format!("{} and more", pack.maps[0].name);
    Some(Route::Pack(pack.into()))
}
