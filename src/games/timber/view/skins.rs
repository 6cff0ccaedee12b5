//! The lumberjacks and the forests. Their ids are stored, so they must never change.

use crate::engine::audio::Effect;
use crate::engine::color::*;
use crate::engine::sprites::timber as art;
use crate::engine::{Color, Sprite, sounds};
use crate::games::timber::rules::Achievement;

pub struct LumberjackSkin {
    pub id: &'static str,
    name: &'static str,
    /// None if it is unlocked from the start.
    achievement: Option<Achievement>,
    pub head: Sprite,
    pub body: Sprite,
    pub chop: Effect,
}

pub struct Forest {
    pub id: &'static str,
    name: &'static str,
    achievement: Option<Achievement>,
    pub log: Sprite,
    pub branch: Sprite,
    pub stump: Sprite,
    pub leaf: Sprite,
    pub turf: Sprite,
    pub litter: Sprite,
    // The sprites of the scenery layers, from back to front.
    pub hills: &'static [Sprite],
    pub far: &'static [Sprite],
    pub near: &'static [Sprite],
    pub bushes: &'static [Sprite],
    // Background colors, far and near.
    pub foothills: Color,
    pub shade: Color,
    /// Plays when a log with a branch is cut.
    pub rustle: Effect,
    /// Plays on `Event::LevelUp`.
    pub call: Effect,
}

/// A lumberjack or a forest, as the camp lists it.
pub struct Unlockable {
    pub id: &'static str,
    pub name: &'static str,
    pub achievement: Option<Achievement>,
    pub picture: Sprite,
}

/// The lumberjacks, and then the forests.
pub fn unlockables() -> impl Iterator<Item = Unlockable> {
    let lumberjacks = LUMBERJACKS.iter().map(|&LumberjackSkin { id, name, achievement, head, .. }| {
        Unlockable { id, name, achievement, picture: head }
    });
    let forests = FORESTS.iter().map(|&Forest { id, name, achievement, near, .. }| Unlockable {
        id,
        name,
        achievement,
        picture: near[0],
    });
    lumberjacks.chain(forests)
}

/// Roughly from the easiest to earn to the hardest.
pub static LUMBERJACKS: [LumberjackSkin; 12] = [
    LumberjackSkin {
        id: "jack",
        name: "Jack",
        achievement: None,
        head: art::HEAD,
        body: art::BODY,
        chop: sounds::timber::CHOP,
    },
    LumberjackSkin {
        id: "rosa",
        name: "Rosa",
        achievement: Some(Achievement::Chops(50)),
        head: art::ROSA_HEAD,
        body: art::ROSA_BODY,
        chop: sounds::timber::ROSA_CHOP,
    },
    LumberjackSkin {
        id: "beaver",
        name: "Beaver",
        achievement: Some(Achievement::SprintUnderSeconds(60)),
        head: art::BEAVER_HEAD,
        body: art::BEAVER_BODY,
        chop: sounds::timber::BEAVER_CHOP,
    },
    LumberjackSkin {
        id: "granny",
        name: "Granny",
        achievement: Some(Achievement::TimeoutAfterChops(40)),
        head: art::GRANNY_HEAD,
        body: art::GRANNY_BODY,
        chop: sounds::timber::GRANNY_CHOP,
    },
    LumberjackSkin {
        id: "chef",
        name: "Chef",
        achievement: Some(Achievement::Chops(150)),
        head: art::CHEF_HEAD,
        body: art::CHEF_BODY,
        chop: sounds::timber::CHEF_CHOP,
    },
    LumberjackSkin {
        id: "knight",
        name: "Knight",
        achievement: Some(Achievement::FinishDuel),
        head: art::KNIGHT_HEAD,
        body: art::KNIGHT_BODY,
        chop: sounds::timber::KNIGHT_CHOP,
    },
    LumberjackSkin {
        id: "viking",
        name: "Viking",
        achievement: Some(Achievement::RefillLowBar),
        head: art::VIKING_HEAD,
        body: art::VIKING_BODY,
        chop: sounds::timber::VIKING_CHOP,
    },
    LumberjackSkin {
        id: "bear",
        name: "Bear",
        achievement: Some(Achievement::SameSide(12)),
        head: art::BEAR_HEAD,
        body: art::BEAR_BODY,
        chop: sounds::timber::BEAR_CHOP,
    },
    LumberjackSkin {
        id: "ninja",
        name: "Ninja",
        achievement: Some(Achievement::Streak(60)),
        head: art::NINJA_HEAD,
        body: art::NINJA_BODY,
        chop: sounds::timber::NINJA_CHOP,
    },
    LumberjackSkin {
        id: "robot",
        name: "Robot",
        achievement: Some(Achievement::SprintUnderSeconds(20)),
        head: art::ROBOT_HEAD,
        body: art::ROBOT_BODY,
        chop: sounds::timber::ROBOT_CHOP,
    },
    LumberjackSkin {
        id: "astronaut",
        name: "Astronaut",
        achievement: Some(Achievement::Streak(150)),
        head: art::ASTRONAUT_HEAD,
        body: art::ASTRONAUT_BODY,
        chop: sounds::timber::ASTRONAUT_CHOP,
    },
    LumberjackSkin {
        id: "yeti",
        name: "Yeti",
        achievement: Some(Achievement::Chops(300)),
        head: art::YETI_HEAD,
        body: art::YETI_BODY,
        chop: sounds::timber::YETI_CHOP,
    },
];

pub static FORESTS: [Forest; 4] = [
    Forest {
        id: "autumn",
        name: "Autumn Wood",
        achievement: None,
        log: art::LOG,
        branch: art::BRANCH,
        stump: art::STUMP,
        leaf: art::LEAF,
        turf: art::GROUND,
        litter: art::LITTER,
        hills: &[art::MOUNTAIN],
        far: &[art::PINE],
        near: &[art::MAPLE, art::BEECH, art::BIRCH],
        bushes: &[art::BUSH],
        foothills: SLATE,
        shade: ABYSS,
        rustle: sounds::timber::RUSTLE,
        call: sounds::timber::LEVEL,
    },
    Forest {
        id: "snow",
        name: "Snowfield",
        achievement: Some(Achievement::Chops(100)),
        log: art::SNOW_LOG,
        branch: art::SNOW_BRANCH,
        stump: art::SNOW_STUMP,
        leaf: art::SNOW_LEAF,
        turf: art::SNOW_GROUND,
        litter: art::SNOW_LITTER,
        hills: &[art::MOUNTAIN],
        far: &[art::DISTANT_PINE],
        near: &[art::SNOW_PINE, art::SNOW_BIRCH, art::SNOWMAN, art::SNOW_BIRCH],
        bushes: &[art::SNOW_BUSH],
        foothills: GRAY,
        shade: NAVY,
        rustle: sounds::timber::SNOW_RUSTLE,
        call: sounds::timber::SNOW_CALL,
    },
    Forest {
        id: "blossom",
        name: "Cherry Garden",
        achievement: Some(Achievement::Streak(25)),
        log: art::BLOSSOM_LOG,
        branch: art::BLOSSOM_BRANCH,
        stump: art::BLOSSOM_STUMP,
        leaf: art::BLOSSOM_LEAF,
        turf: art::GROUND,
        litter: art::LITTER,
        hills: &[art::MOUNTAIN],
        far: &[art::BAMBOO],
        near: &[art::BLOSSOM_TREE, art::PAGODA, art::BLOSSOM_BIRCH, art::BLOSSOM_TREE],
        bushes: &[art::BLOSSOM_BUSH],
        foothills: LAGOON,
        shade: ABYSS,
        rustle: sounds::timber::BLOSSOM_RUSTLE,
        call: sounds::timber::BLOSSOM_CALL,
    },
    Forest {
        id: "desert",
        name: "Cactus Desert",
        achievement: Some(Achievement::SprintUnderSeconds(30)),
        log: art::DESERT_LOG,
        branch: art::DESERT_BRANCH,
        stump: art::DESERT_STUMP,
        leaf: art::DESERT_LEAF,
        turf: art::DESERT_GROUND,
        litter: art::DESERT_LITTER,
        hills: &[art::MESA],
        far: &[art::SMALL_SAGUARO, art::DESERT_BUSH, art::DESERT_BUSH],
        near: &[art::SAGUARO],
        bushes: &[art::DESERT_BUSH],
        foothills: AMBER,
        shade: BARK,
        rustle: sounds::timber::DESERT_RUSTLE,
        call: sounds::timber::DESERT_CALL,
    },
];
