//! Keys and gamepad buttons, and the names that saved options know them by.

use macroquad::miniquad::KeyCode;

/// Declares `Button`, with each variant's stored name and the key codes that give it.
macro_rules! buttons {
    ($($variant:ident $id:literal $([$($code:ident),+])?,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Button { $($variant,)+ }

        impl Button {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];
            const IDS: &[&str] = &[$($id,)+];

            pub(super) fn of_key(code: KeyCode) -> Option<Self> {
                match code {
                    $($($(KeyCode::$code)|+ => Some(Self::$variant),)?)+
                    _ => None,
                }
            }
        }
    };
}

buttons! {
    A "A" [A], B "B" [B], C "C" [C], D "D" [D], E "E" [E], F "F" [F], G "G" [G], H "H" [H], I "I" [I],
    J "J" [J], K "K" [K], L "L" [L], M "M" [M], N "N" [N], O "O" [O], P "P" [P], Q "Q" [Q], R "R" [R],
    S "S" [S], T "T" [T], U "U" [U], V "V" [V], W "W" [W], X "X" [X], Y "Y" [Y], Z "Z" [Z],

    Digit0 "0" [Key0], Digit1 "1" [Key1], Digit2 "2" [Key2], Digit3 "3" [Key3], Digit4 "4" [Key4],
    Digit5 "5" [Key5], Digit6 "6" [Key6], Digit7 "7" [Key7], Digit8 "8" [Key8], Digit9 "9" [Key9],

    Num0 "Num 0" [Kp0], Num1 "Num 1" [Kp1], Num2 "Num 2" [Kp2], Num3 "Num 3" [Kp3], Num4 "Num 4" [Kp4],
    Num5 "Num 5" [Kp5], Num6 "Num 6" [Kp6], Num7 "Num 7" [Kp7], Num8 "Num 8" [Kp8], Num9 "Num 9" [Kp9],
    NumPlus "Num +" [KpAdd], NumMinus "Num -" [KpSubtract], NumTimes "Num *" [KpMultiply],
    NumSlash "Num /" [KpDivide], NumPeriod "Num ." [KpDecimal],

    Up "Up" [Up], Down "Down" [Down], Left "Left" [Left], Right "Right" [Right],
    Home "Home" [Home], End "End" [End], PageUp "PgUp" [PageUp], PageDown "PgDn" [PageDown],
    Insert "Ins" [Insert], Delete "Del" [Delete], Backspace "Backspace" [Backspace],
    Space "Space" [Space], Enter "Enter" [Enter, KpEnter], Escape "Esc" [Escape], Tab "Tab" [Tab],
    Shift "Shift" [LeftShift, RightShift], Ctrl "Ctrl" [LeftControl], RightCtrl "Right Ctrl" [RightControl],
    Alt "Alt" [LeftAlt, RightAlt], Cmd "Cmd" [LeftSuper, RightSuper],

    Period "." [Period], Comma "," [Comma], Slash "/" [Slash], Backslash "\\" [Backslash],
    Semicolon ";" [Semicolon], Apostrophe "'" [Apostrophe], Minus "-" [Minus], Equal "=" [Equal],
    LeftBracket "[" [LeftBracket], RightBracket "]" [RightBracket], Backtick "`" [GraveAccent],
    F1 "F1" [F1], F2 "F2" [F2], F3 "F3" [F3], F4 "F4" [F4], F11 "F11" [F11],

    PadA "Pad A", PadB "Pad B", PadX "Pad X", PadY "Pad Y",
    PadLB "Pad LB", PadRB "Pad RB", PadLT "Pad LT", PadRT "Pad RT",
    PadSelect "Pad Select", PadStart "Pad Start", PadL3 "Pad L3", PadR3 "Pad R3",
    PadUp "Pad Up", PadDown "Pad Down", PadLeft "Pad Left", PadRight "Pad Right",
}

impl Button {
    /// In the order of the browser's standard gamepad.
    pub const PAD: &[Self] = Self::ALL.split_at(Self::PadA as usize).1;

    /// Its name in saved options, which must never change.
    pub fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|button| button.id() == id)
    }

    pub fn is_on_pad(self) -> bool {
        Self::PAD.contains(&self)
    }

    /// The key that has this character on a US keyboard. A letter may be in either case.
    pub fn with_character(character: char) -> Option<Self> {
        Self::with_id(character.to_ascii_uppercase().encode_utf8(&mut [0; 4]))
    }

    /// Its letter, digit or mark on a US keyboard.
    pub fn character(self) -> Option<char> {
        self.id().parse().ok()
    }

    pub fn is_character(self) -> bool {
        self.character().is_some()
    }

    pub fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Ctrl | Self::RightCtrl | Self::Alt | Self::Cmd)
    }

    /// What is printed on it, on a US keyboard. A hint asks `Input` instead, which knows the layout.
    pub fn label(self) -> &'static str {
        match self {
            Self::Up | Self::PadUp => "↑",
            Self::Down | Self::PadDown => "↓",
            Self::Left | Self::PadLeft => "←",
            Self::Right | Self::PadRight => "→",
            _ => self.id().trim_start_matches("Pad "),
        }
    }
}
