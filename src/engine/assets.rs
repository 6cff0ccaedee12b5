//! A constant for everything in `assets`, which `build.rs` generates.

/// The sprite `timber.bee` of `assets/sprites` is `sprites::timber::BEE`.
pub mod sprites {
    use crate::engine::Sprite;
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

/// The effect `timber.chop` of `assets/effects` is `sounds::timber::CHOP`.
pub mod sounds {
    use crate::engine::audio::Effect;
    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

/// `assets/music/timber.txt` is `music_tracks::TIMBER`.
pub mod music_tracks {
    use crate::engine::MusicTrack;
    include!(concat!(env!("OUT_DIR"), "/tunes.rs"));
}
