/// Declares an enum whose variants each have an id and, if a type is given, a definition. The id is
/// serialized, so rows may be reordered and retuned, but an id must never change.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $definition:ty { $($variant:ident $id:literal => $row:expr,)+ }) => {
        table! { $(#[$doc])* $name { $($variant $id,)+ } }

        impl $name {
            pub fn definition(self) -> &'static $definition {
                &Self::DEFINITIONS[self as usize]
            }

            const DEFINITIONS: &'static [$definition] = &[$($row,)+];
        }
    };
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum $name {
            $($(#[$note])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub const fn id(self) -> &'static str {
                const IDS: &[&str] = &[$($id,)+];
                IDS[self as usize]
            }
        }

        impl From<$name> for &str {
            fn from(value: $name) -> Self {
                value.id()
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            /// The error is the unknown `id`.
            fn try_from(id: String) -> Result<Self, String> {
                Self::ALL.iter().copied().find(|value| value.id() == id).ok_or(id)
            }
        }
    };
}

pub(super) use table;
