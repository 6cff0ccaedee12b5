//! Events that `Shooter::step` returns to the view.

use super::enemies::EnemyKind;
use super::guardian_definitions::{GuardianKind, PartKind};
use super::pods::{PodKind, Reward};
use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    /// The ship's beam fired one pulse.
    Beamed,
    EnemyFired,
    Hit(Point),
    /// A shot hit an armoured enemy and dealt no damage.
    Deflected(Point),
    Destroyed(EnemyKind, Point),
    /// Every enemy of the wave was destroyed.
    WaveDestroyed(Point),
    Grazed(Point),
    /// An enemy was destroyed within `CLOSE_KILL_DISTANCE` of the ship.
    CloseKill(Point),
    /// A bullet was removed without creating a pod.
    Erased(Point),
    /// `count` bullets were converted to pods.
    Cancelled {
        count: usize,
        position: Point,
    },
    Collected {
        kind: PodKind,
        points: i32,
    },
    Gained(Reward),
    MultiplierIncreased,
    Bombed,
    ShieldBroke,
    Died(Point),
    Alarm,
    BeamWarned,
    BeamActivated,
    ChargeWarned,
    Charged,
    PhaseBegan(GuardianKind, i32),
    /// The guardian's health for the phase reached 0.
    PhaseCleared(Point),
    PhaseTimedOut,
    StarEarned {
        guardian: GuardianKind,
        phase: i32,
        points: i32,
    },
    /// `side` is 1, or -1 for the part's mirror twin.
    PartLost {
        part: PartKind,
        side: i32,
        position: Point,
    },
    /// The last part of a defeated guardian was destroyed.
    GuardianDestroyed {
        core: PartKind,
        position: Point,
    },
    ExtraShip,
    /// The bonus for remaining lives and bombs was awarded.
    Cleared,
}
