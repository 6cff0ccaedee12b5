//! Every screen of the program, and the one function that turns a route into one.
//!
//! A screen is opened and run through the `run_if_loaded` of the chunk that holds its code. One that names no
//! chunk is in the core, which every link downloads.

use crate::ber::{self, Problem, ReadOptions};
use crate::date;
use crate::editor::{Editor, InvalidMapScreen};
use crate::engine::{Canvas, Context, Screen};
use crate::framework::{GameId, GameScene, SavesChunk, is_shared_page};
use crate::games::GAMES;
use crate::games::dot::DotView;
use crate::games::maze::{self, MazeView};
use crate::games::rogue::RogueView;
use crate::games::shooter::ShooterView;
use crate::games::timber::TimberView;
use crate::platform::{ChunkNotLoaded, LazyChunk};
use crate::route::{File, GameRoute, LaunchSource, MazeChunk, Route, RouteParseError, Transition};
use crate::screens::{
    Calendar, ControlsScreen, FilesScreen, ImportScreen, Launcher, Loading, MenusChunk, OptionsScreen,
    StorageWarning, Today, documents,
};

pub enum Scene {
    Loading(Box<Loading>),
    Launcher(Launcher),
    Today(Box<Today>),
    Calendar(Box<Calendar>),
    Options(OptionsScreen),
    Controls(ControlsScreen),
    Files(FilesScreen),
    Import(ImportScreen),
    StorageWarning(StorageWarning),
    /// A game's Help or its scores.
    SharedPage(Box<dyn Screen>),
    Editor(Box<Editor>),
    InvalidMap(Box<InvalidMapScreen>),
    Maze(GameScene<MazeView>),
    Rogue(GameScene<RogueView>),
    Shooter(GameScene<ShooterView>),
    Timber(GameScene<TimberView>),
    Dot(GameScene<DotView>),
}

impl LazyChunk for Editor {
    const NAME: &'static str = "editor";
}

/// Makes the same call on whichever screen a scene holds. Its chunk is loaded, since that chunk opened it.
macro_rules! dispatch_to_screen {
    ($scene:expr, $screen:ident => $call:expr) => {
        match $scene {
            Scene::Loading($screen) => Ok($call),
            Scene::Launcher($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Today($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Calendar($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Options($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Controls($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::SharedPage($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Files($screen) => Ok($call),
            Scene::Import($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::StorageWarning($screen) => MenusChunk::run_if_loaded(|| $call),
            Scene::Editor($screen) => Editor::run_if_loaded(|| $call),
            Scene::InvalidMap($screen) => Editor::run_if_loaded(|| $call),
            Scene::Maze($screen) => MazeView::run_if_loaded(|| $call),
            Scene::Rogue($screen) => RogueView::run_if_loaded(|| $call),
            Scene::Shooter($screen) => ShooterView::run_if_loaded(|| $call),
            Scene::Timber($screen) => TimberView::run_if_loaded(|| $call),
            Scene::Dot($screen) => DotView::run_if_loaded(|| $call),
        }
    };
}

impl Scene {
    /// None if there is nothing to show. The player has then been told why.
    pub fn open(route: Route, cx: &mut Context) -> Option<Self> {
        if let Some(date) = route.challenge_date().filter(|&date| !date::has_begun_somewhere(date, cx.clock))
        {
            cx.notify(format!("{} has not begun anywhere yet.", date::format_long_date(date)));
            return None;
        }
        Self::open_if_loaded(&route, cx)
            .unwrap_or_else(|chunk| Some(Self::Loading(Loading::new(route, chunk).into())))
    }

    pub fn url_fragment(&self) -> Option<String> {
        self.route()?.to_url_fragment()
    }

    /// `route` is only borrowed, since the loading screen takes it if a chunk is not loaded.
    fn open_if_loaded(route: &Route, cx: &mut Context) -> Result<Option<Self>, ChunkNotLoaded> {
        match route {
            Route::Launcher => MenusChunk::run_if_loaded(|| Some(Self::Launcher(Launcher::new(cx)))),
            Route::Today(date) => {
                MenusChunk::run_if_loaded(|| Some(Self::Today(Today::new(*date, None, cx).into())))
            }
            Route::FriendsDay(date, rival) => MenusChunk::run_if_loaded(|| {
                Some(Self::Today(Today::new(Some(*date), Some(*rival.clone()), cx).into()))
            }),
            Route::Calendar(date) => {
                MenusChunk::run_if_loaded(|| Some(Self::Calendar(Calendar::new(*date, cx).into())))
            }
            Route::Options { game } => {
                MenusChunk::run_if_loaded(|| Some(Self::Options(OptionsScreen::new(*game))))
            }
            Route::Export => open_with_saves_chunk(|| {
                documents::export_all(cx);
                None
            }),
            Route::Controls { game } => {
                MenusChunk::run_if_loaded(|| Some(Self::Controls(ControlsScreen::new(*game))))
            }
            Route::StorageWarning => {
                open_with_saves_chunk(|| Some(Self::StorageWarning(StorageWarning::new(cx))))
            }
            Route::ChooseFile(kind) => Ok(FilesScreen::open(*kind).map(Self::Files)),
            Route::OpenFile(file) if !file.is_export() => Self::open_map_file(file, cx).map(Some),
            Route::OpenFile(file) | Route::Import(file) => {
                open_with_saves_chunk(|| ImportScreen::open(file, cx).map(Self::Import))
            }
            Route::OpenFiles(files) => {
                MazeView::run_if_loaded(|| Self::open(maze::route_for_files(files.clone(), cx)?, cx))
            }
            Route::OpenDirectory { name, files } if files.is_empty() => {
                let file =
                    File { name: name.clone(), path: None, text: Err(Problem::directory_without_maps()) };
                Self::open_map_file(&file, cx).map(Some)
            }
            Route::OpenDirectory { name, files } => MazeView::run_if_loaded(|| {
                let mut route = maze::route_for_files(files.clone(), cx)?;
                if let Route::Pack(pack) = &mut route {
                    pack.name.clone_from(name);
                }
                Self::open(route, cx)
            }),
            Route::Pack(pack) => {
                MazeView::run_if_loaded(|| Self::open(maze::add_pack(*pack.clone(), cx)?, cx))
            }
            Route::UnreadLink(fragment) => MazeChunk::run_if_loaded(|| {
                let route = Route::from_url_fragment(fragment).map_err(|error| cx.notify(error.to_string()));
                Self::open(route.ok()?, cx)
            }),
            Route::Editor { file, options } => {
                Editor::run_if_loaded(|| Some(Self::Editor(Editor::open(file.clone(), options, cx).into())))
            }
            Route::Map { name, map, source } => MazeView::run_if_loaded(|| {
                Some(Self::Maze(maze::play(name.as_deref(), *map.clone(), *source, cx)))
            }),
            Route::Game(game, route) => {
                let scene = Self::open_game(*game, route.clone(), cx)?;
                if scene.is_none() {
                    cx.notify(RouteParseError::Unknown.to_string());
                }
                Ok(scene)
            }
        }
    }

    fn open_game(game: GameId, route: GameRoute, cx: &mut Context) -> Result<Option<Self>, ChunkNotLoaded> {
        if let GameRoute::Page(name) = &route
            && is_shared_page(name)
        {
            let entry = || GAMES.iter().find(|entry| entry.descriptor.id == game);
            return MenusChunk::run_if_loaded(|| {
                entry()?.open_shared_page(name, &cx.store).map(Self::SharedPage)
            });
        }
        match game {
            GameId::Maze => MazeView::run_if_loaded(|| GameScene::open(route, cx).map(Self::Maze)),
            GameId::Rogue => RogueView::run_if_loaded(|| GameScene::open(route, cx).map(Self::Rogue)),
            GameId::Shooter => ShooterView::run_if_loaded(|| GameScene::open(route, cx).map(Self::Shooter)),
            GameId::Timber => TimberView::run_if_loaded(|| GameScene::open(route, cx).map(Self::Timber)),
            GameId::Dot => DotView::run_if_loaded(|| GameScene::open(route, cx).map(Self::Dot)),
        }
    }

    /// Plays the map, or shows why it cannot be played.
    fn open_map_file(file: &File, cx: &mut Context) -> Result<Self, ChunkNotLoaded> {
        MazeView::run_if_loaded(|| {
            match ber::read_file(&file.name, file.text.as_deref(), &ReadOptions::default()) {
                Ok(map) => Ok(Self::Maze(maze::play(Some(&file.name), map, LaunchSource::Menu, cx))),
                Err(refusal) => Editor::run_if_loaded(|| {
                    Self::InvalidMap(InvalidMapScreen::new(file.clone(), refusal).into())
                }),
            }
        })?
    }
}

/// Opens a screen that exports or imports, which has to read every game's saved runs.
fn open_with_saves_chunk<R>(open: impl FnOnce() -> R) -> Result<R, ChunkNotLoaded> {
    SavesChunk::run_if_loaded(|| ())?;
    MenusChunk::run_if_loaded(open)
}

impl Screen for Scene {
    fn update(&mut self, cx: &mut Context) -> Transition {
        dispatch_to_screen!(self, screen => screen.update(cx)).unwrap_or(Transition::None)
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        dispatch_to_screen!(self, screen => screen.advance(seconds, cx)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, covered: bool) {
        dispatch_to_screen!(self, screen => screen.draw(canvas, cx, covered)).unwrap_or_default()
    }

    fn is_overlay(&self) -> bool {
        dispatch_to_screen!(self, screen => screen.is_overlay()).unwrap_or_default()
    }

    fn input_context(&self) -> u32 {
        dispatch_to_screen!(self, screen => screen.input_context()).unwrap_or_default()
    }

    fn route(&self) -> Option<Route> {
        dispatch_to_screen!(self, screen => screen.route()).unwrap_or_default()
    }

    fn save(&mut self, cx: &mut Context) {
        dispatch_to_screen!(self, screen => screen.save(cx)).unwrap_or_default()
    }

    fn refresh(&mut self, cx: &mut Context) {
        dispatch_to_screen!(self, screen => screen.refresh(cx)).unwrap_or_default()
    }
}
