//! Measures Starfall's difficulty and scoring with bots: `cargo bench --bench shooter_balance [-- SEEDS]`.

use pocket_arcade::games::shooter::rules::bot::{Bot, BotStrategy, HUMAN_DELAY_TICKS};
use pocket_arcade::games::shooter::rules::daily::{DAILY_FIGHT_COUNT, DailyFight};
use pocket_arcade::games::shooter::rules::geometry::PIXEL;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Command, Difficulty, Event, Segment, Shooter, TickInput};
use pocket_arcade::random::Random;
use pocket_arcade::rules::Rules;

const TICKS_PER_MINUTE: f64 = 3600.0;
/// Number of start positions that the bot tries for each star.
const STAR_ATTEMPTS: i32 = 10;
/// Each strategy with its input delay in ticks. The first models a beginner.
const DAILY_BOTS: [(BotStrategy, i32); 4] = [
    (BotStrategy::Safe, 30),
    (BotStrategy::Safe, HUMAN_DELAY_TICKS),
    (BotStrategy::Stalling, HUMAN_DELAY_TICKS),
    (BotStrategy::Stalling, 0),
];

/// A bot's run, simulated until `Segment::Ending` or game over.
struct BotRun {
    game: Shooter,
    ticks: u32,
    deaths: u32,
}

impl BotRun {
    fn new(game: Shooter, mut bot: Bot) -> Self {
        let mut run = Self { game, ticks: 0, deaths: 0 };
        while !run.game.is_over() && !run.is_clear() {
            let events = run.game.step(Command::Tick(bot.next_input(&run.game)));
            if events.iter().any(|event| matches!(event, Event::Died(_))) {
                run.deaths += 1;
            }
            run.ticks += 1;
        }
        run
    }

    fn is_clear(&self) -> bool {
        self.game.segment == Segment::Ending
    }
}

fn main() {
    let seed_count: u64 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100);
    println!("With a 200 ms delay, on {seed_count} seeds:");
    for difficulty in Difficulty::ALL {
        for ship in ShipKind::ALL {
            report_runs(difficulty, ship, BotStrategy::Safe, HUMAN_DELAY_TICKS, seed_count);
        }
        report_runs(difficulty, ShipKind::Kestrel, BotStrategy::Greedy, HUMAN_DELAY_TICKS, seed_count);
    }
    // Only a bot with no delay clears Hard often enough to compare its clears.
    let reduced_seed_count = seed_count.div_ceil(10);
    println!("With no delay, on {reduced_seed_count} seeds:");
    for difficulty in Difficulty::ALL {
        report_runs(difficulty, ShipKind::Kestrel, BotStrategy::Safe, 0, reduced_seed_count);
    }
    for difficulty in Difficulty::ALL {
        for ship in ShipKind::ALL {
            report_stars(difficulty, ship);
        }
    }
    println!("Today's {DAILY_FIGHT_COUNT} fights:");
    for (strategy, delay) in DAILY_BOTS {
        report_daily_fights(strategy, delay);
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().fold(0.0, |sum, value| sum + value) / values.len().max(1) as f64
}

fn report_runs(difficulty: Difficulty, ship: ShipKind, strategy: BotStrategy, delay: i32, seed_count: u64) {
    let simulate = |seed| {
        BotRun::new(Shooter::new(difficulty, ship, Random::new(seed)), Bot::with_strategy(strategy, delay))
    };
    let runs: Vec<BotRun> = (0..seed_count).map(simulate).collect();
    let clears = || runs.iter().filter(|run| run.is_clear());
    let minutes = |run: &BotRun| f64::from(run.ticks) / TICKS_PER_MINUTE;
    let score = |run: &BotRun| f64::from(run.game.score);
    let deaths = mean(runs.iter().map(|run| f64::from(run.deaths)));
    let deaths_per_ten_minutes = 10.0 * deaths / mean(runs.iter().map(minutes));
    println!(
        "  {difficulty:?} {ship:?} {strategy:?}: {} clears, of {:.1} minutes and {:.0} points; \
         a run has {:.0} points and a top multiplier of {:.0}; {deaths_per_ten_minutes:.1} deaths in ten minutes",
        clears().count(),
        mean(clears().map(minutes)),
        mean(clears().map(score)),
        mean(runs.iter().map(score)),
        mean(runs.iter().map(|run| f64::from(run.game.stats.max_multiplier))),
    );
}

fn report_daily_fights(strategy: BotStrategy, delay: i32) {
    let mut fights_by_stars = [0; 4];
    let mut minutes = Vec::new();
    for fight in (0..DAILY_FIGHT_COUNT as i32).map(DailyFight::for_day) {
        let run = BotRun::new(fight.create_game(), Bot::with_strategy(strategy, delay));
        fights_by_stars[fight.star_count(&run.game)] += 1;
        minutes.push(f64::from(run.ticks) / TICKS_PER_MINUTE);
    }
    let seconds = mean(minutes.into_iter()) * 60.0;
    println!(
        "  {strategy:?}, {delay} ticks late: {fights_by_stars:?} give 0 to 3 stars, in {seconds:.0} seconds"
    );
}

fn report_stars(difficulty: Difficulty, ship: ShipKind) {
    let phases = GuardianKind::ALL
        .into_iter()
        .flat_map(|kind| (0..kind.phase_count()).map(move |phase| (kind, phase)));
    let is_earned = |&(kind, phase): &(GuardianKind, i32)| {
        let practice = Shooter::new(difficulty, ship, Random::new(0)).at_phase(kind, phase);
        (0..STAR_ATTEMPTS).any(|attempt| earns_star(practice.clone(), attempt))
    };
    let (earned, missed): (Vec<_>, Vec<_>) = phases.partition(is_earned);
    println!("{difficulty:?} {ship:?}, no delay: earned {} stars, and missed {missed:?}", earned.len());
}

fn earns_star(mut game: Shooter, attempt: i32) -> bool {
    // Some patterns use no randomness, so `attempt` varies the ship's start position.
    game.ship.position.x += attempt * 9 * PIXEL;
    let mut bot = Bot::new(0);
    loop {
        for event in game.step(Command::Tick(TickInput { bomb: false, ..bot.next_input(&game) })) {
            match event {
                Event::StarEarned { .. } => return true,
                Event::Died(_) | Event::PhaseTimedOut => return false,
                _ => {}
            }
        }
    }
}
