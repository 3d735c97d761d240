use super::*;
use crate::blox::Board;

fn editor(tab: &Tab) -> &BoardEditor {
    match &tab.model.dialog {
        Some(Dialog::BoardEditor(editor)) => editor,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_painted_board_and_a_typed_text_survive_every_way_out() {
    let ways_out: [fn(&mut Tab); 3] = [
        |tab| tab.click("dialog-close"),
        |tab| tab.go(-1),
        Tab::reload,
    ];
    for way_out in ways_out {
        let mut tab = Tab::new();
        tab.click("blox-friends edit-board");
        tab.fill("board-text", "k g w");
        tab.click("brush-6 paint-a1");
        let painted = editor(&tab).board;
        way_out(&mut tab);
        tab.click(if tab.has("edit-board") {
            "edit-board"
        } else {
            "blox-friends edit-board"
        });
        assert_ne!(painted, Board::default());
        assert_eq!(
            (editor(&tab).board, editor(&tab).typed.as_deref()),
            (painted, Some("k g w"))
        );
        assert!(!tab.has("board-keep"));
    }
}

#[test]
fn a_board_with_faults_is_kept_but_not_played_on_and_a_correction_replaces_it() {
    let mut tab = Tab::new();
    tab.click("blox-friends edit-board brush-6 paint-a1 board-keep");
    tab.expect("42");
    assert!(!tab.has("start"));
    tab.click("edit-board brush-4 paint-a1 brush-0 paint-a1 board-keep");
    assert!(tab.has("start"));
    assert_eq!(tab.disk.count("board/"), 1);
}

#[test]
fn delete_asks_first_and_works_after_an_edit() {
    let mut tab = Tab::new();
    tab.click(
        "blox-friends edit-board paint-a1 board-keep edit-board board-clear board-delete decline",
    );
    assert_eq!(tab.disk.count("board/"), 1);
    tab.click("board-delete agree");
    assert_eq!(
        (tab.disk.count("board"), tab.form().blox.board),
        (0, Board::default())
    );
}

#[test]
fn clear_and_revert_can_be_undone_even_after_a_reload() {
    for wipe in ["board-clear", "board-revert"] {
        let mut tab = Tab::new();
        tab.click("blox-friends edit-board paint-a1 paint-b1");
        let painted = editor(&tab).board;
        tab.click(wipe);
        tab.reload();
        tab.click("blox-friends edit-board board-undo");
        assert_eq!(editor(&tab).board, painted);
    }
}

#[test]
fn a_finished_board_is_never_replaced_by_an_unfinished_one_nor_its_name_given_twice() {
    let mut tab = Tab::new();
    tab.click("blox-friends edit-board paint-a1 board-keep");
    assert_eq!(tab.text_of("unusual"), "Board: My board");
    tab.click("edit-board board-clear");
    tab.expect("Finish it to replace My board");
    assert!(!tab.has("board-keep"));

    tab.click("board-new paint-a1");
    tab.fill("board-name", "My board ");
    tab.expect("Another board is called My board.");
    assert!(!tab.has("board-keep"));
    tab.fill("board-name", "");
    tab.click("board-keep");
    let boards = tab.model.cx.library.boards();
    assert_eq!(
        [&boards[0].name, &boards[1].name],
        ["My board", "My board 2"]
    );
    assert!(boards[0].board.faults(2).is_empty());
}

#[test]
fn an_imported_board_is_told_from_one_of_the_same_name() {
    let [mut own, other] = ["a1", "b1"].map(|field| {
        let mut tab = Tab::new();
        tab.click(&format!(
            "blox-friends edit-board paint-{field} board-keep dialog-close"
        ));
        tab
    });
    own.import(&other.model.cx.library.archive(&[]));
    let names: Vec<String> = own
        .model
        .cx
        .library
        .boards()
        .into_iter()
        .map(|it| it.name)
        .collect();
    assert_eq!(names, ["My board", "My board 2"]);
}
