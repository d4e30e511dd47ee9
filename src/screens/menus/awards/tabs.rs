//! The header that the two Awards pages share, and the ways from one page to the other.

use bevy::{ecs::spawn::SpawnWith, prelude::*};

use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    screens::menus::common::menu_header,
    ui::{
        input::{Action, Actions},
        navigation::{Menu, Navigator},
        widgets::{SelectedOption, banner, open_menu, small_button},
    },
    view::{art::outline_style::OutlineStyle, ui_style::row},
};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Menu::Achievements).or_else(in_state(Menu::Statistics));
    app.add_systems(Update, handle_page_turns.in_set(AppSystems::Act).run_if(is_open));
}

fn page_name(page: Menu) -> Phrase {
    if page == Menu::Achievements { phrase!("achievements") } else { phrase!("statistics") }
}

/// Back, the name of the page that is `shown`, and a tab for each page.
pub(super) fn header(shown: Menu) -> impl Bundle {
    let tabs = SpawnWith(move |tabs: &mut ChildSpawner| {
        for page in [Menu::Achievements, Menu::Statistics] {
            let mut tab = tabs.spawn(small_button(page_name(page), open_menu(page)));
            if page == shown {
                tab.insert(SelectedOption);
            }
        }
    });
    menu_header(
        banner(page_name(shown), OutlineStyle::GOLD, 54.0),
        (row(8.0), Children::spawn(tabs)),
    )
}

fn handle_page_turns(actions: Res<Actions>, menu: Res<State<Menu>>, mut navigator: Navigator) {
    if actions.pressed.iter().any(|action| matches!(action, Action::TurnPage(_))) {
        let is_first = *menu == Menu::Achievements;
        navigator.open(if is_first { Menu::Statistics } else { Menu::Achievements });
    }
}
