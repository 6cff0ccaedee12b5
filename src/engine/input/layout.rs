//! Keyboard layouts. The platform names a key by its position, as on a US keyboard. A table of controls means that
//! physical key when it binds a key to movement, and otherwise the key on which that character is printed.

use crate::platform::Button;

/// What a hint can show beyond the legends of a US keyboard.
const OTHER_LEGENDS: &str = "!\"#$%&()*+:<>?@^_{|}~§ßÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ";

#[derive(Default)]
pub struct Layout {
    /// What is printed on each physical key, where that is known to differ from a US keyboard.
    legends: Vec<(Button, char)>,
}

/// The digits never move, though a French keyboard needs Shift to type them. Nor does the key beside them,
/// which browsers do not report.
fn depends_on_layout(button: Button) -> bool {
    button.character().is_some_and(|character| !character.is_ascii_digit() && character != '`')
}

impl Layout {
    pub fn set_legend(&mut self, physical_key: Button, legend: char) {
        if !depends_on_layout(physical_key) {
            return;
        }
        let legend = to_latin_1_uppercase(legend);
        // A key that had the same legend belongs to a layout that the player has left.
        self.legends.retain(|&(old_key, old_legend)| old_key != physical_key && old_legend != legend);
        if physical_key.character() != Some(legend) {
            self.legends.push((physical_key, legend));
        }
    }

    /// The button that the key at `physical_key` stands for, when the keys in `movement` are bound by position.
    pub fn resolve_button(&self, physical_key: Button, movement: &[Button]) -> Button {
        let remapped = self
            .list_remapped_keys(movement)
            .into_iter()
            .find(|&(remapped_key, _)| remapped_key == physical_key);
        remapped.map_or(physical_key, |(_, button)| button)
    }

    /// What is printed on the key that stands for `button`.
    pub fn label(&self, button: Button, movement: &[Button]) -> &'static str {
        let remapped = self
            .list_remapped_keys(movement)
            .into_iter()
            .find(|&(_, remapped_button)| remapped_button == button);
        let physical_key = remapped.map_or(button, |(physical_key, _)| physical_key);
        let legend = self.legends.iter().find(|&&(known, _)| known == physical_key);
        // A Cyrillic or Greek keyboard has the US legends printed on it too.
        legend.and_then(|&(_, legend)| get_legend_text(legend)).unwrap_or(physical_key.label())
    }

    /// Returns the physical keys that stand for another button than their own. Every button keeps exactly one key, so none
    /// is lost when movement takes the key with its letter.
    fn list_remapped_keys(&self, movement: &[Button]) -> Vec<(Button, Button)> {
        let is_free = |button: Button| depends_on_layout(button) && !movement.contains(&button);
        let named = self
            .legends
            .iter()
            .filter_map(|&(physical_key, legend)| Some((physical_key, Button::with_character(legend)?)));
        let by_legend: Vec<_> =
            named.filter(|&(physical_key, button)| is_free(physical_key) && is_free(button)).collect();

        let (physical_keys, buttons): (Vec<_>, Vec<_>) = by_legend.iter().copied().unzip();
        let unassigned_keys = buttons.iter().copied().filter(|button| !physical_keys.contains(button));
        let unassigned_buttons =
            physical_keys.iter().copied().filter(|physical_key| !buttons.contains(physical_key));
        by_legend.into_iter().chain(unassigned_keys.zip(unassigned_buttons)).collect()
    }
}

fn get_legend_text(legend: char) -> Option<&'static str> {
    Button::with_character(legend).map(Button::label).or_else(|| OTHER_LEGENDS.matches(legend).next())
}

/// A hint shows only Latin-1 legends, and `char::to_uppercase` would add its tables to every download.
fn to_latin_1_uppercase(legend: char) -> char {
    match legend {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' => char::from(legend as u8 - (b'a' - b'A')),
        _ => legend,
    }
}
