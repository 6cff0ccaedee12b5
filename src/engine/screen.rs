//! What every scene does.

use super::{Canvas, Context};
use crate::route::{Route, Transition};

pub trait Screen {
    /// Shows the widgets and answers the input. It runs for each input event, so that none is lost
    /// or reordered, and once more in every frame. No time passes here.
    fn update(&mut self, cx: &mut Context) -> Transition;

    /// Lets time pass, once a frame.
    fn advance(&mut self, _seconds: f32, _cx: &mut Context) {}

    /// `covered` is true while an overlay lies on top.
    fn draw(&self, canvas: &mut Canvas, cx: &Context, covered: bool);

    /// An overlay is drawn over the scene below it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// A screen changes this number when the same press would now do something else, and `App` then debounces
    /// input. A change of scene, heading or dialog is debounced without it.
    fn input_context(&self) -> u32 {
        0
    }

    /// The route that the page's address shows. Without one, it shows that of the scene below.
    fn route(&self) -> Option<Route> {
        None
    }

    /// Stores what is unsaved, before the scene is closed or the program is hidden.
    fn save(&mut self, _cx: &mut Context) {}

    /// Reads the saves again, since another scene or window may have changed them.
    fn refresh(&mut self, _cx: &mut Context) {}
}
