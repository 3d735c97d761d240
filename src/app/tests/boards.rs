use super::*;
use crate::blox::Board;

fn editor(tab: &Tab) -> &Editor {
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
        (tab.disk.count("board"), tab.model.form.blox.board),
        (0, Board::default())
    );
}
