// Plays the game in docs/architecture.md, whose code block includes this file.

{
    use pocket_arcade::platform::{Event, StorageBackend};
    use pocket_arcade::route::{GameRoute, Route, RunStart, Transition};
    use pocket_arcade::store::Store;

    fn run_frame(scene: &mut GameScene<CatchView>, key: Option<Button>, cx: &mut Context) -> Transition {
        cx.input.cancel_debounce();
        for event in key.into_iter().flat_map(|key| [Event::KeyDown(key), Event::KeyUp(key)]) {
            cx.input.feed(&event);
        }
        cx.ui.clear(cx.size);
        let transition = scene.update(cx);
        cx.input.consume();
        scene.advance(1.0 / 60.0, cx);
        let mut canvas = Canvas::default();
        canvas.clear(cx.size);
        scene.draw(&mut canvas, cx, false);
        assert!(canvas.quads.len() >= 2);
        transition
    }

    let directory = tempfile::TempDir::new().unwrap();
    let cx = &mut Context::new(Store::new(StorageBackend(directory.path().into())), 0.0);
    let mut title = GameScene::<CatchView>::open(GameRoute::Title(Some("stars".into())), cx).unwrap();
    let Transition::Push(Route::Game(game, route)) = run_frame(&mut title, Some(Button::Space), cx) else {
        panic!("Space did not start a run")
    };

    // It catches three stars, is saved and continued, and is then left to drop one.
    let mut scene = GameScene::<CatchView>::open(route, cx).unwrap();
    while let state @ Catch { caught: 0..3, .. } = &scene.play_screen().unwrap().game().state {
        assert!(!state.is_over());
        let key = if state.star_x < state.crown_x { Button::Left } else { Button::Right };
        run_frame(&mut scene, Some(key), cx);
    }
    scene.save(cx);
    let mut scene = GameScene::<CatchView>::open(GameRoute::Play(RunStart::Continue), cx).unwrap();
    for _ in 0..2000 {
        run_frame(&mut scene, None, cx);
    }
    assert!(Scores::load(&cx.store, game).entries[0].result.rank >= 3);

    // Its result can be shared, and it has a challenge for Today, Help and a score table.
    cx.update_options(&|options| options.set_name("Ana"));
    run_frame(&mut scene, Some(Button::S), cx);
    assert!(cx.shared.take().unwrap().contains("/vs/"));
    assert!(GameScene::<CatchView>::open(GameRoute::Play(RunStart::Today(None)), cx).is_some());
    for page in ["help", "scores"] {
        assert!(GameEntry::of::<CatchView>().open_shared_page(page, &cx.store).is_some());
    }
}
