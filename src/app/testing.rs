//! A browser for native tests. It runs the model's effects, and presses what the view shows.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::client::Stage;
use crate::engine::curve::{Memoised, Ristretto};
use crate::engine::{Assignment, Request, Task};
use crate::game::data::GameName;
use crate::html::{self, Content, Handler, Node};
use crate::i18n::testing as words;
use crate::referee::Command;
use crate::rules::Seed;
use crate::scene::{Scene, Screen};
use crate::table::testing::command;
use crate::table::{Perspective, Save, Table};
use crate::{Game, Level, Search, Seat};

/// The tag of a fourth language, which the site lists.
const MADE_UP: &str = "tlh";
pub const ADDRESS: &str = "https://example.org/play/";

/// One browser's storage, which its tabs share.
#[derive(Clone, Default)]
pub struct Disk {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// The most bytes that it holds.
    pub quota: Rc<Cell<Option<usize>>>,
    tabs_opened: Rc<Cell<u32>>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageFull> {
        let size_after = || self.size() + text.len() - self.get(key).map_or(0, |old| old.len());
        if self.is_full.get() || self.quota.get().is_some_and(|quota| size_after() > quota) {
            return Err(StorageFull);
        }
        self.items
            .borrow_mut()
            .insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

impl Disk {
    /// With `table` stored as the open game, under the id `test`.
    pub fn with(table: &Table) -> Disk {
        let mut disk = Disk::default();
        disk.set("game/test", &Save::new(table, "test", 0.0).to_json())
            .unwrap();
        disk.set("open", "test").unwrap();
        disk
    }

    pub fn size(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    pub fn count(&self, folder: &str) -> usize {
        self.keys()
            .iter()
            .filter(|key| key.starts_with(folder))
            .count()
    }

    /// The number of moves of each stored game, the fewest first.
    pub fn move_counts(&self) -> Vec<usize> {
        let items = self.items.borrow();
        let games = items.iter().filter(|(key, _)| key.starts_with("game/"));
        let tables = games.map(|(_, json)| Save::from_json(json).unwrap().open().unwrap());
        let mut counts: Vec<usize> = tables.map(|it| it.referee().game().move_count()).collect();
        counts.sort();
        counts
    }
}

pub struct Tab {
    pub model: Model,
    pub disk: Disk,
    pub now: f64,
    /// When each timer is due.
    timers: BTreeMap<Timer, f64>,
    pub history: Vec<Option<HistoryEntry>>,
    /// The current entry of the history. It is `None` once Back has left the site.
    pub place: Option<usize>,
    /// What the worker has been asked, and has not answered.
    pub request: Option<Request>,
    /// What comes of asking for the engine's module. `None` is a network that has not answered yet.
    pub engine: Option<EngineMsg>,
    /// The effects that change nothing here, such as downloads.
    pub effects: Vec<Effect>,
    /// What the site serves for a fourth language.
    pub made_up_words: Option<String>,
}

impl Default for Tab {
    fn default() -> Tab {
        Tab::new()
    }
}

impl Tab {
    pub fn new() -> Tab {
        Tab::open(&Disk::default())
    }

    pub fn at(table: &Table) -> Tab {
        Tab::open(&Disk::with(table))
    }

    pub fn open(disk: &Disk) -> Tab {
        let mut tab = Tab {
            model: Tab::fresh_model(disk),
            disk: disk.clone(),
            now: 1e12,
            timers: BTreeMap::new(),
            history: vec![None],
            place: Some(0),
            request: None,
            engine: Some(EngineMsg::Loaded),
            effects: Vec::new(),
            made_up_words: None,
        };
        tab.arrive();
        tab
    }

    fn fresh_model(disk: &Disk) -> Model {
        let environment = Environment {
            address: ADDRESS.to_owned(),
            ..Environment::default()
        };
        disk.tabs_opened.set(disk.tabs_opened.get() + 1);
        let seed = Seed::from_text(&format!("{} {:?}", disk.tabs_opened.get(), disk.keys()));
        let file = |tag: String| LanguageFile {
            name: tag.clone(),
            path: format!("words/{tag}"),
            tag,
        };
        let offered = words::tags()
            .into_iter()
            .chain([MADE_UP.to_owned()])
            .map(file)
            .collect();
        let languages = Languages::new(offered, "en".to_owned(), words::english());
        Model::new(
            environment,
            languages,
            Box::new(disk.clone()),
            Rc::new(Memoised::new(Ristretto)),
            seed,
        )
    }

    fn arrive(&mut self) {
        self.send(Msg::Navigated(self.history[self.place.unwrap()].clone()));
        self.model.cx.environment.has_been_used = true;
    }

    pub fn reload(&mut self) {
        self.model = Tab::fresh_model(&self.disk);
        self.timers.clear();
        self.request = None;
        self.arrive();
    }

    /// Back is -1, and Forward is 1.
    pub fn go(&mut self, steps: isize) {
        self.place = self.place.unwrap().checked_add_signed(steps);
        if let Some(place) = self.place {
            self.send(Msg::Navigated(self.history[place].clone()));
        }
    }

    pub fn send(&mut self, msg: Msg) {
        let mut effects = self.model.update(msg, self.now);
        // A browser's answers come only after all of one message's effects have run.
        effects.sort_by_key(|it| {
            matches!(
                it,
                Effect::Fetch(_) | Effect::LoadEngine | Effect::Think(_) | Effect::GoBack
            )
        });
        for effect in effects {
            self.run(effect);
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::StartTimer(timer, millis) => {
                self.timers.insert(timer, self.now + f64::from(millis));
            }
            Effect::CancelTimer(timer) => self.timers.retain(|&own, _| own != timer),
            // These take no search, so they come at once.
            Effect::Think(request)
                if matches!(
                    request.task,
                    Task::Odds(_) | Task::Explain(..) | Task::Threat(_) | Task::Defence(_)
                ) =>
            {
                self.answer_to(request)
            }
            Effect::Think(request) => self.request = Some(request),
            Effect::LoadEngine => self
                .engine
                .clone()
                .into_iter()
                .for_each(|it| self.send(Msg::Engine(it))),
            Effect::Fetch(path) => {
                let text = match path.strip_prefix("words/") {
                    Some(MADE_UP) => self.made_up_words.clone(),
                    Some(tag) => Some(words::source(tag)),
                    None => std::fs::read_to_string(format!("www/{path}")).ok(),
                };
                self.send(Msg::Fetched { path, text });
            }
            Effect::PushHistory(entry) => {
                self.history.truncate(self.place.unwrap() + 1);
                self.place = Some(self.history.len());
                self.history.push(Some(entry));
            }
            Effect::ReplaceHistory(entry) => self.history[self.place.unwrap()] = Some(entry),
            Effect::GoBack => self.go(-1),
            other => self.effects.push(other),
        }
    }

    pub fn wait(&mut self, millis: f64) {
        let end = self.now + millis;
        while let Some((&timer, &due)) = (self.timers.iter().filter(|it| *it.1 <= end))
            .min_by(|one, other| one.1.total_cmp(other.1))
        {
            self.timers.remove(&timer);
            self.now = due;
            self.send(Msg::Timer(timer));
        }
        self.now = end;
    }

    /// Lets the worker answer, with as little thought as it can.
    pub fn answer(&mut self) {
        let request = self.request.take().unwrap();
        self.answer_to(request);
    }

    pub fn answer_to(&mut self, request: Request) {
        let reply = Assignment::alone(request, 0.0).carry_out().unwrap().reply;
        self.send(Msg::Engine(EngineMsg::Answered(reply)));
    }

    /// Every element that shows, or with a dialog open only its own.
    pub fn nodes(&self) -> Vec<Node> {
        let mut waiting = self.top_nodes();
        waiting.reverse();
        let mut nodes = Vec::new();
        while let Some(mut node) = waiting.pop() {
            waiting.extend(node.children.drain(..).rev());
            nodes.push(node);
        }
        nodes
    }

    fn top_nodes(&self) -> Vec<Node> {
        let page = html::view(self.model.view());
        let shown = page
            .dialog
            .map_or([page.bars, page.home, page.study].concat(), |it| it.nodes);
        [shown, page.notice].concat()
    }

    pub fn scene(&self) -> Option<Scene> {
        Some(Scene::new(&self.perspective()?, Screen::fit(1024.0, 768.0)))
    }

    /// All the text of the HTML, and the prompt.
    pub fn text(&self) -> String {
        let texts = self
            .nodes()
            .into_iter()
            .filter_map(|node| match node.content {
                Content::Text(text) => Some(text),
                _ => None,
            });
        let prompt = self
            .scene()
            .into_iter()
            .flat_map(|it| [it.prompt.line, it.prompt.detail]);
        texts.chain(prompt).collect::<Vec<String>>().join("\n")
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(
            self.text().contains(words),
            "no {words:?} in:\n{}",
            self.text()
        );
    }

    fn handler(&self, id: &str) -> Option<Handler> {
        let node = self
            .nodes()
            .into_iter()
            .find(|node| node.attribute("id") == Some(id));
        let in_html = node
            .filter(|node| node.attribute("disabled").is_none())
            .and_then(|node| node.handler);
        let scene = self.scene().filter(|_| self.model.dialog.is_none());
        in_html.or_else(|| Some(Handler::Click(Msg::Act(scene?.action(id)?))))
    }

    /// What a screen reader calls a control of the HTML.
    #[track_caller]
    pub fn label(&self, id: &str) -> String {
        let mut nodes = self.nodes().into_iter();
        let node = nodes.find(|node| node.attribute("id") == Some(id));
        node.unwrap().attribute("aria-label").unwrap().to_owned()
    }

    pub fn has(&self, id: &str) -> bool {
        self.handler(id).is_some()
    }

    /// Presses each of the ids, which spaces part.
    #[track_caller]
    pub fn click(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let Some(Handler::Click(msg)) = self.handler(id) else {
                panic!("no button {id} in:\n{}", self.text())
            };
            self.send(msg);
        }
    }

    #[track_caller]
    pub fn select(&mut self, id: &str, place: usize) {
        let Some(Handler::Select(messages)) = self.handler(id) else {
            panic!("no list {id}")
        };
        self.send(messages[place].clone());
    }

    #[track_caller]
    pub fn fill(&mut self, id: &str, text: &str) {
        let Some(Handler::Input(typed)) = self.handler(id) else {
            panic!("no field {id}")
        };
        self.send(typed(text.to_owned()));
    }

    /// Pastes a text into Import, on any screen.
    pub fn import(&mut self, text: &str) {
        if !self.has("import-text") {
            self.send(Msg::Open(Dialog::Import(ImportForm::default())));
        }
        self.fill("import-text", text);
        self.click("import-open");
    }

    /// What the open dialog offers, which it then closes.
    #[track_caller]
    pub fn take_export(&mut self) -> Export {
        let Some(Dialog::Export(export)) = self.model.dialog.clone() else {
            panic!("no export in:\n{}", self.text())
        };
        self.click("dialog-close");
        export
    }

    #[track_caller]
    pub fn take_link(&mut self) -> String {
        self.take_export().link.unwrap()
    }

    pub fn open_link(&mut self, link: &str) {
        self.send(Msg::LinkOpened(link[link.find('#').unwrap()..].to_owned()));
    }

    #[track_caller]
    pub fn form(&self) -> &NewGameForm {
        match &self.model.dialog {
            Some(Dialog::NewGame(form)) => form,
            other => panic!("{other:?}"),
        }
    }

    /// The text of an element of the HTML.
    #[track_caller]
    pub fn text_of(&self, id: &str) -> String {
        fn text(node: &Node, id: &str, is_within: bool) -> String {
            let is_within = is_within || node.attribute("id") == Some(id);
            match &node.content {
                Content::Text(text) if is_within => text.clone(),
                _ => node
                    .children
                    .iter()
                    .map(|it| text(it, id, is_within))
                    .collect(),
            }
        }
        assert!(
            self.nodes().iter().any(|it| it.attribute("id") == Some(id)),
            "no {id}"
        );
        self.top_nodes()
            .iter()
            .map(|it| text(it, id, false))
            .collect()
    }

    pub fn perspective(&self) -> Option<Perspective> {
        self.model.view().perspective().cloned()
    }

    pub fn puzzle_record(&self, game: GameName) -> PuzzleRecord {
        self.model
            .cx
            .library
            .puzzle_record(game, self.model.cx.today())
    }

    pub fn standing(&self, game: GameName) -> Standing {
        self.model.cx.library.standing(game)
    }

    pub fn is_at_table(&self) -> bool {
        self.model.screen.session().is_some()
    }

    /// The id of the saved game that is on the table.
    pub fn game_id(&self) -> Option<&str> {
        self.model.screen.session()?.id()
    }

    pub fn table(&self) -> &Table {
        &self
            .model
            .screen
            .session()
            .expect("a game is on the table")
            .table
    }

    pub fn game(&self) -> &Game {
        self.table().referee().game()
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.model.screen.session()?.table.viewer()
    }

    /// Plays the game out with no taps: level 6 for `winner`, and the first legal move for everybody else.
    pub fn play_out(&mut self, winner: Seat) {
        let table = &mut self.model.screen.session_mut().unwrap().table;
        while let Some(mover) = table.referee().game().turn() {
            let game = table.referee().game();
            let search = Search {
                seed: Some(game.move_count().to_string()),
                ..Search::default()
            };
            let mv = match mover == winner {
                true => game.suggest(Level::Medium, &search).unwrap(),
                false => game.legal_moves()[0],
            };
            command(table, Command::Play(mover, mv));
        }
        self.send(Msg::StorageChanged);
        assert_eq!(self.game().result().unwrap().winners, [winner]);
    }

    /// Plays a turn of Battle Line with the first card, to the flag with this number or a later one.
    pub fn play_turn(&mut self, flag: u8) {
        if self.has("cover") {
            self.click("cover");
        }
        let stage = self.table().stage();
        assert!(matches!(stage, Stage::Turn(_)), "{stage:?}");
        while self.table().stage() == stage {
            let mut moves = self.game().legal_moves().into_iter().map(|mv| match mv {
                crate::Move::BattleLine(mv) => mv,
                _ => panic!("not Battle Line"),
            });
            let is_early =
                |mv: &_| matches!(mv, crate::battle_line::Move::Play(_, at) if at.number() < flag);
            for tap in crate::client::battle_line::taps(moves.find(|mv| !is_early(mv)).unwrap()) {
                self.send(Msg::Act(crate::client::Intent::BattleLine(tap).into()));
            }
        }
        if self.has("hand-over") {
            self.click("hand-over");
        }
    }
}
