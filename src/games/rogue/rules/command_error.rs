/// Why a command was rejected or an auto-action ended. Neither takes a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandError {
    InvalidStep,
    Blocked,
    Locked,
    /// The stairs down from the first floor.
    ExitSealed,
    NothingHere,
    PackFull,
    NoSuchItem,
    NotHurt,
    NothingToCure,
    ThrowableOnly,
    NotThrowable,
    NoRangedWeapon,
    NoAmmo,
    NoTarget,
    NothingToHit,
    BatteryFull,
    CannotUpgrade,
    TooFewKits,
    ChipChoicePending,
    NotOffered,
    /// The gate and the stairs of an arena, while its warden lives.
    Guarded,

    // The variants below are returned only for auto-actions.
    Arrived,
    MonsterInView,
    BlockedByMonster,
    /// The next step would damage the hero.
    WouldHurt,
    /// The hero is poisoned or burning.
    TakingDamageOverTime,
    /// Exploration is complete, except for loot that does not fit in the pack.
    NoRoomForRemainingLoot,
    /// Every unexplored tile requires passing close to a sleeping monster.
    BlockedBySleeper,
    BlockedByCloud,
    /// Auto-actions do not enter an arena.
    AtGate,
    BatteryFlat,
    Rested,
    /// Exploration does not spend keycards.
    AtLock,
    Explored,
    NoPathToStairs,
    TopFloor,
    NoPathToTarget,
}
