//! `pocketwords stats`: what a save holds. It never writes to it.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketwords_core::date::Date;
use pocketwords_core::play::Kind;
use pocketwords_core::players::{Name, PlayerId};
use pocketwords_core::save::{InHand, SaveData};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::calendar;
use crate::lists::Lists;
use crate::program::{Result, Stop, counted, warn};
use crate::save_file::SaveFile;

/// Each figure's field in the JSON, and its heading in the table.
const COLUMNS: [(&str, &str); 8] = [
    ("best", "Best"),
    ("games", "Games"),
    ("total", "Total"),
    ("solved", "Solved"),
    ("journey_stars", "Journey"),
    ("streak", "Streak"),
    ("wordbook", "Wordbook"),
    ("tower_floor", "Tower"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// Read this save, and not the one in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give streaks as of this day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Show what was played with this pack
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result {
    let lists = Lists::load(arguments.pack.as_deref())?;
    let today = calendar::or_today(arguments.date)?;
    let mut file = SaveFile::choose(arguments.save.as_deref())?;
    let (name, mut data) = (file.name(), Box::new(SaveData::new()));
    file.refresh(&mut data)
        .map_err(|cause| Stop::about(&name, cause))?;
    file.take_warnings().iter().for_each(|(_, text)| warn(text));
    if file.is_damaged() {
        warn(format!("{name} is damaged; this is what could be read"));
    }
    lists.pack.iter().for_each(|pack| data.adopt(pack));

    let mut ids = data
        .ranking(lists.language(), |own| (own.best(), own.total()))
        .to_vec();
    ids.extend(data.find(None).is_none().then(PlayerId::default));
    let mut players = Vec::new();
    for id in ids {
        data.collect_old_words(id, &lists);
        let own = data.progress(id, lists.language());
        players.push(json!({
            "name": name_of(id, &data),
            "best": own.best(),
            "games": own.games(),
            "total": own.total(),
            "solved": own.solved(),
            "journey_stars": own.journey_stars(),
            "streak": own.streak(today),
            "wordbook": lists.sets.iter().map(|set| data.collected(id, set).count_ones()).sum::<u32>(),
            "tower_floor": own.tower_floor(),
        }));
    }
    let mut held = Vec::from_iter(data.in_hand());
    held.retain(|held| held.language == lists.language() || held.spec.pack == lists.id());
    held.sort_by_key(|held| held.played);
    let games = Vec::from_iter(held.iter().map(|&held| describe(held, &mut data, &lists)));
    let report = if arguments.json {
        json!({ "players": players, "in_hand": games }).to_string()
    } else {
        table(&players, &games)
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn name_of(id: PlayerId, data: &SaveData) -> Option<String> {
    data.player(id)?.name.as_ref().map(Name::to_string)
}

fn describe(held: InHand, data: &mut SaveData, lists: &Lists) -> Value {
    let mut report = json!({ "link": held.spec.to_string(), "player": name_of(held.owner, data) });
    match held.spec.kind() {
        Kind::Round => {
            let game = data.resume(held.id).then(|| data.game()).flatten();
            let words = game
                .iter()
                .flat_map(|game| game.round().words_of(game.round().seat()));
            report["words"] = words.map(|word| lists.show(word)).collect();
        }
        Kind::Puzzle => report["moves"] = held.steps.into(),
        Kind::Tower => report["floor"] = held.steps.into(),
    }
    report
}

fn table(players: &[Value], games: &[Value]) -> String {
    let name = |value: &Value| value.as_str().unwrap_or("Guest").to_owned();
    let widths = players.iter().map(|player| name(&player["name"]).width());
    let width = widths.fold("Player".len(), usize::max);
    let row = |name: &str, cells: [String; 8]| {
        let padded = name.to_owned() + &" ".repeat(width - name.width());
        cells
            .iter()
            .fold(padded, |row, cell| format!("{row} {cell:>8}"))
    };
    let mut lines = vec![row("Player", COLUMNS.map(|(_, heading)| heading.into()))];
    for player in players {
        let cells = COLUMNS.map(|(field, _)| player[field].to_string());
        lines.push(row(&name(&player["name"]), cells));
    }
    lines.extend((!games.is_empty()).then(|| "\nIn hand".into()));
    for game in games {
        let so_far = match (game["words"].as_array(), game.get("moves")) {
            (Some(words), _) => counted(words.len(), "word"),
            (_, Some(moves)) => counted(moves, "move"),
            _ => format!("floor {}", game["floor"]),
        };
        let link = game["link"].as_str().unwrap_or("");
        lines.push(format!("{}, {so_far}: {link}", name(&game["player"])));
    }
    lines.join("\n")
}
