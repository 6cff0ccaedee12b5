//! The English names and captions of the built-in levels.

use crate::games::maze::rules::campaign::{Level, REEF_COUNT};

pub const REEF_NAMES: [&str; REEF_COUNT] = ["The Shallows", "The Kelp Forest", "The Deep"];

pub struct LevelText {
    pub name: &'static str,
    /// One line that teaches the rule. Only the first Shoal levels have one.
    pub caption: Option<&'static str>,
}

/// Returns the text for `level.id`. The name of a level with no entry is its id.
pub fn get_level_text(level: &Level) -> LevelText {
    let (name, caption) = match level.id {
        "first_fish" => ("First Fish", None),
        "long_way_first" => ("Long Way First", None),
        "fin" => ("Fin", None),
        "atoll" => ("Atoll", None),
        "shoal" => ("Bait Ball", None),
        "crosswalk" => ("Crosswalk", None),
        "shut_door" => ("Shut Door", None),
        "starfish" => ("Starfish", None),
        "turtle" => ("Turtle", None),
        "scallop" => ("Scallop", None),
        "long_lagoon" => ("Long Lagoon", None),
        "kelp_rows" => ("Kelp Rows", None),
        "figure_of_eight" => ("Figure of Eight", None),
        "seahorse" => ("Seahorse", None),
        "nautilus" => ("Nautilus", None),
        "pearl_beds" => ("Pearl Beds", None),
        "jellyfish" => ("Jellyfish", None),
        "anchor" => ("Anchor", None),
        "four_pools" => ("Four Pools", None),
        "octopus" => ("Octopus", None),
        "feeding_time" => ("Feeding Time", None),
        "the_trench" => ("The Trench", None),
        "anglerfish" => ("Anglerfish", None),
        "honeycomb" => ("Honeycomb", None),
        "shipwreck" => ("Shipwreck", None),
        "whirlpool" => ("Whirlpool", None),
        "sunken_temple" => ("Sunken Temple", None),
        "whale_bones" => ("Whale Bones", None),
        "the_kraken" => ("The Kraken", None),
        "so_long" => ("So Long", None),
        "shoal_follow_me" => ("Follow Me", Some("Fish follow you, and bar your way. So does a shut gate.")),
        "shoal_own_tail" => ("Own Tail", Some("The last in line makes room, unless you take a fish.")),
        "shoal_stragglers" => ("Stragglers", Some("Sharks also catch the fish that follow you.")),
        "shoal_last_call" => ("Last Call", None),
        "shoal_tight_turn" => ("Tight Turn", None),
        "shoal_ambush" => ("Ambush", None),
        "shoal_travel_light" => ("Travel Light", None),
        "shoal_about_face" => ("About Face", None),
        "shoal_hairpin" => ("Hairpin", None),
        "shoal_bullseye" => ("Bullseye", None),
        "shoal_perfect_fit" => ("Perfect Fit", None),
        "shoal_knot" => ("Knot", None),
        "shoal_temptation" => ("Temptation", None),
        "shoal_run_up" => ("Run-Up", None),
        "shoal_clover" => ("Clover", None),
        "shoal_long_way_home" => ("Long Way Home", None),
        "shoal_home_straight" => ("Home Straight", None),
        "shoal_slipstream" => ("Slipstream", None),
        "shoal_slalom" => ("Slalom", None),
        "shoal_procession" => ("Procession", None),
        "shoal_coil" => ("Coil", None),
        "shoal_stepping_stone" => ("Stepping Stone", None),
        "shoal_roundabout" => ("Roundabout", None),
        "shoal_ribbon" => ("Ribbon", None),
        "shoal_lay_by" => ("Lay-By", None),
        "shoal_lantern" => ("Lantern", None),
        "shoal_crossfire" => ("Crossfire", None),
        "shoal_errand" => ("The Errand", None),
        "shoal_sentries" => ("Sentries", None),
        "shoal_hourglass" => ("Hourglass", None),
        id => (id, None),
    };
    LevelText { name, caption }
}
