//! The sets of maps that a gallery can show.

use crate::ber::link;
use crate::framework::GameId;
use crate::games::maze::catalog::{campaign, generated};
use crate::games::maze::rules::Rule;
use crate::route::{FileKind, Route};

use crate::games::maze::saves::{Records, my_maps, packs};
use crate::store::Store;

// Links contain these page names, so they must never change.
pub const LEVELS_PAGE: &str = "series";
pub const MY_MAPS_PAGE: &str = "my-maps";
const SHOAL_PAGE: &str = "shoal";
const REEFS_PAGE: &str = "levels";
const ENDLESS_PAGE: &str = "endless";

const MAX_ENDLESS_CARDS: usize = 1000;
/// A pack with more tiles is not loaded to compute its address. It exceeds the length of any link.
const MAX_LINKED_PACK_TILES: u64 = 1_000_000;

#[derive(PartialEq)]
pub enum Collection {
    Levels(Rule),
    Endless,
    MyMaps,
    Pack { slot: String, name: String },
}

pub enum ToolbarAction {
    /// Holds a page name.
    ShowChapter(&'static str),
    Open(Route),
    /// Holds the pack's slot.
    SharePack(String),
}

impl Collection {
    pub fn from_page_name(page_name: &str, store: &Store) -> Option<Self> {
        match page_name {
            LEVELS_PAGE | SHOAL_PAGE => Some(Self::Levels(Rule::Shoal)),
            REEFS_PAGE => Some(Self::Levels(Rule::Classic)),
            ENDLESS_PAGE => Some(Self::Endless),
            MY_MAPS_PAGE => Some(Self::MyMaps),
            slot if packs::is_pack(slot) => {
                Some(Self::Pack { slot: slot.into(), name: packs::load_name(slot, store)? })
            }
            _ => None,
        }
    }

    pub fn page_name(&self) -> &str {
        match self {
            Self::Levels(Rule::Shoal) => SHOAL_PAGE,
            Self::Levels(Rule::Classic) => REEFS_PAGE,
            Self::Endless => ENDLESS_PAGE,
            Self::MyMaps => MY_MAPS_PAGE,
            Self::Pack { slot, .. } => slot,
        }
    }

    /// A pack's route is its self-contained link, if it fits in one.
    pub fn route(&self, store: &Store) -> Route {
        let encode_pack = |slot| {
            let tile_counts =
                packs::list_map_ids(slot, store).into_iter().map(|id| my_maps::count_tiles(&id));
            let is_linkable = (1..=MAX_LINKED_PACK_TILES).contains(&tile_counts.fold(0, u64::saturating_add));
            is_linkable.then(|| link::write_pack(&packs::load(slot, store)?))?
        };
        match self {
            Self::Pack { slot, .. } if let Some(fragment) = encode_pack(slot) => Route::UnreadLink(fragment),
            _ => Route::page(GameId::Maze, self.page_name()),
        }
    }

    pub fn heading(&self) -> &str {
        match self {
            Self::Levels(_) | Self::Endless => "Levels",
            Self::MyMaps => "My maps",
            Self::Pack { name, .. } => name,
        }
    }

    pub fn is_chapter(&self) -> bool {
        matches!(self, Self::Levels(_))
    }

    pub fn is_editable(&self) -> bool {
        matches!(self, Self::MyMaps | Self::Pack { .. })
    }

    pub fn list_toolbar_actions(&self) -> Vec<(&'static str, ToolbarAction)> {
        match self {
            Self::Levels(_) | Self::Endless => vec![
                ("Shoal", ToolbarAction::ShowChapter(SHOAL_PAGE)),
                ("Reefs", ToolbarAction::ShowChapter(REEFS_PAGE)),
                ("Endless", ToolbarAction::ShowChapter(ENDLESS_PAGE)),
            ],
            Self::MyMaps => vec![
                ("Open a map", ToolbarAction::Open(Route::ChooseFile(FileKind::Map))),
                ("Editor", ToolbarAction::Open(Route::editor())),
            ],
            Self::Pack { slot, .. } => vec![("Share this pack", ToolbarAction::SharePack(slot.clone()))],
        }
    }

    /// The slot of each map, in the order of the cards.
    pub fn list_slots(&self, store: &Store) -> Vec<String> {
        match self {
            Self::Levels(rule) => {
                campaign::map_ids(*rule).iter().map(|id| campaign::format_slot(id)).collect()
            }
            Self::Endless => {
                let earlier = (0..Records::load(store).endless).rev().map(generated::endless_slot);
                [generated::FURTHEST_SLOT.into()].into_iter().chain(earlier).take(MAX_ENDLESS_CARDS).collect()
            }
            Self::MyMaps => my_maps::list(store),
            Self::Pack { slot, .. } => packs::list_map_ids(slot, store),
        }
    }

    /// The stars of each level, or of each map of a pack. Other collections have no total to show, and give none.
    pub fn list_stars(&self, store: &Store) -> Vec<u8> {
        match self {
            Self::Levels(rule) => campaign::list_stars(*rule, &Records::load(store)),
            Self::Pack { slot, .. } => packs::list_stars(slot, store),
            _ => Vec::new(),
        }
    }
}
