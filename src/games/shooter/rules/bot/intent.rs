//! Chooses the bot's goal position and weapon, ignoring bullets in its path.

use super::BotStrategy;
use crate::games::shooter::rules::Shooter;
use crate::games::shooter::rules::geometry::{Body, PIXEL, WIDTH, pixels};
use crate::games::shooter::rules::pods::{BONUS_LINE_Y, PodKind, Reward};
use crate::games::shooter::rules::shots::Owner;
use crate::grid::{Point, point};

/// Coordinates and distances are in pixels.
const HOME_Y: i32 = 250;
const GREEDY_Y: i32 = 240;
/// The bot collects only pods below this y coordinate.
const POD_Y: i32 = 170;
/// Distance below a capsule at which the bot waits for a useful reward.
const CAPSULE_WAIT_DISTANCE: i32 = 26;
const CHARGE_CLEARANCE: i32 = 20;
/// Distance that a greedy bot keeps below its target.
const CLOSE_RANGE: i32 = 54;
/// The bot aims at the target's position this many ticks ahead.
const LEAD_TICKS: i32 = 20;
/// A greedy bot moves above the bonus line when at least this many pods are falling.
const MIN_PODS_FOR_BONUS_LINE: usize = 4;
/// A greedy bot holds fire on a heavy enemy until it has this many bullets, or `HOLD_FIRE_TIMEOUT_TICKS`.
const MIN_BULLETS_FOR_CANCEL: usize = 20;
const HOLD_FIRE_TIMEOUT_TICKS: i32 = 260;
const STALL_TICKS: i32 = 600;
/// With more enemy bullets than this, or on its last life, every bot uses `BotStrategy::Safe`.
const MAX_BULLETS_FOR_RISK: usize = 30;

pub struct Intent {
    pub goal: Point,
    pub should_fire: bool,
    pub use_beam: bool,
}

struct Target {
    body: Body,
    needs_beam: bool,
    /// False while a greedy bot waits for the target to fire more bullets to cancel.
    should_kill: bool,
}

pub fn choose_intent(game: &Shooter, ship: Point, strategy: BotStrategy) -> Intent {
    let bullets = game.shots.iter().filter(|shot| shot.owner == Owner::Enemy).count();
    let is_high_risk = game.ship.lives == 1 || bullets > MAX_BULLETS_FOR_RISK;
    let is_early = game.guardian.is_some_and(|guardian| guardian.age < STALL_TICKS);
    let is_stalling = strategy == BotStrategy::Stalling && is_early;
    let strategy = if is_high_risk { BotStrategy::Safe } else { strategy };
    let target = nearest_target(game, ship);
    let goal = charge_evasion_goal(game).or_else(|| capsule_goal(game)).unwrap_or_else(|| match strategy {
        BotStrategy::Safe => safe_goal(game, ship, target.as_ref()),
        BotStrategy::Greedy | BotStrategy::Stalling => greedy_goal(game, ship, target.as_ref()),
    });
    let should_fire =
        strategy == BotStrategy::Safe || target.as_ref().is_none_or(|target| target.should_kill);
    Intent {
        goal,
        should_fire: should_fire && !is_stalling,
        use_beam: target.is_some_and(|target| target.needs_beam),
    }
}

impl Target {
    fn predicted_x(&self) -> i32 {
        self.body.position.x + self.body.velocity.x * LEAD_TICKS
    }
}

fn nearest_target(game: &Shooter, ship: Point) -> Option<Target> {
    if let Some(core) = game.guardian.and_then(|guardian| guardian.bodies().last()) {
        return Some(Target { body: core, needs_beam: true, should_kill: true });
    }
    let ahead =
        game.enemies.iter().filter(|enemy| enemy.is_in_play() && enemy.position.y < ship.y - 30 * PIXEL);
    let enemy =
        ahead.min_by_key(|enemy| (enemy.position.x + enemy.velocity.x * LEAD_TICKS - ship.x).abs())?;
    let is_heavy = enemy.kind.stats().heavy;
    let bullets = game.shots.iter().filter(|shot| shot.owner == Owner::Enemy && shot.source_id == enemy.id);
    let should_kill =
        !is_heavy || enemy.age > HOLD_FIRE_TIMEOUT_TICKS || bullets.count() >= MIN_BULLETS_FOR_CANCEL;
    Some(Target { body: enemy.body(), needs_beam: is_heavy, should_kill })
}

fn charge_evasion_goal(game: &Shooter) -> Option<Point> {
    let guardian = game.guardian.filter(|guardian| guardian.is_warning() || guardian.is_rushing())?;
    let side = if guardian.lane < WIDTH * PIXEL / 2 { 1 } else { -1 };
    let clearance = (guardian.half_width() + CHARGE_CLEARANCE) * PIXEL;
    Some(point(guardian.lane + side * clearance, HOME_Y * PIXEL))
}

fn capsule_goal(game: &Shooter) -> Option<Point> {
    let capsule =
        game.pods.iter().find(|pod| pod.kind == PodKind::Power && pod.position.y > POD_Y * PIXEL)?;
    let is_useful = capsule.reward() != Reward::Speed && game.ship.clone().gain(capsule.reward());
    Some(if is_useful { capsule.position } else { capsule.position + pixels(0, CAPSULE_WAIT_DISTANCE) })
}

/// Returns a position at `HOME_Y`, below the nearest target or pod.
fn safe_goal(game: &Shooter, ship: Point, target: Option<&Target>) -> Point {
    let low_pods = game.pods.iter().filter(|pod| pod.position.y > POD_Y * PIXEL && !pod.is_homing);
    let columns = low_pods.map(|pod| pod.position.x).chain(target.map(Target::predicted_x));
    let column = columns.min_by_key(|x| (x - ship.x).abs()).unwrap_or(WIDTH * PIXEL / 2);
    point(column, HOME_Y * PIXEL)
}

/// Returns a position above the bonus line if enough pods are falling, otherwise below `target`.
fn greedy_goal(game: &Shooter, ship: Point, target: Option<&Target>) -> Point {
    let column = target.map_or(ship.x, Target::predicted_x);
    if game.guardian.is_some() {
        return point(column, GREEDY_Y * PIXEL);
    }
    let falling_pods = game.pods.iter().filter(|pod| pod.kind == PodKind::Points && !pod.is_homing);
    let row = match target {
        _ if falling_pods.count() >= MIN_PODS_FOR_BONUS_LINE => (BONUS_LINE_Y - 10) * PIXEL,
        Some(target) if !target.needs_beam => {
            (target.body.position.y + CLOSE_RANGE * PIXEL).max(BONUS_LINE_Y * PIXEL)
        }
        _ => GREEDY_Y * PIXEL,
    };
    point(column, row)
}
