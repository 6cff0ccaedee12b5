//! A macroquad window that draws one sprite: the yardstick for the time to the first frame.

use macroquad::prelude::*;

const SPRITE_SIDE: u16 = 16;

fn config() -> Conf {
    Conf { window_width: 1280, window_height: 720, ..Conf::default() }
}

#[macroquad::main(config)]
async fn main() {
    let sprite = Texture2D::from_image(&Image::gen_image_color(SPRITE_SIDE, SPRITE_SIDE, GOLD));
    loop {
        clear_background(BLUE);
        draw_texture(&sprite, 0.0, 0.0, WHITE);
        next_frame().await;
    }
}
