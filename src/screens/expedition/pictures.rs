//! The scenes and the small pictures that several of Expedition's screens show.

use bevy::prelude::*;
use zuma_core::{
    expedition::{Run, Stage, StopKind},
    rules::Outcome,
};

use crate::{ui::widgets::carving_within, view::AsyncPicture};

pub(super) const CAMP_SCENE: &str = "expedition-camp";
pub(super) const SHOP_SCENE: &str = "expedition-shop";
pub(super) const SHRINE_SCENE: &str = "expedition-shrine";
const SUMMIT_SCENE: &str = "expedition-summit";

pub(super) const GEM: &str = "art/expedition/gem.svg";
pub(super) const LIFE: &str = "art/expedition/life.svg";
/// A white and gold glow, whose page is [`HALO_SIDE`] units wide.
pub(super) const HALO: &str = "art/expedition/halo.svg";
pub(super) const HALO_SIDE: f32 = 160.0;

/// Tints a picture of something that is out of reach.
pub(super) const SHADED: Color = Color::srgb(0.36, 0.38, 0.46);

/// The name of the scene behind a run as it stands.
pub(super) fn scene_of(run: &Run) -> String {
    match run.stage() {
        Stage::Shop => SHOP_SCENE.to_owned(),
        Stage::Shrine => SHRINE_SCENE.to_owned(),
        Stage::Over(Outcome::Won) => SUMMIT_SCENE.to_owned(),
        _ => format!("trail-{}", run.acts()[run.act()].world.keyword()),
    }
}

pub(super) fn backdrop_of(run: &Run) -> AsyncPicture {
    AsyncPicture::Backdrop { scene: scene_of(run) }
}

/// Tints the backdrop of a menu's `root`.
pub(super) fn tint_backdrop(root: &mut EntityCommands, tint: Color) {
    root.entry::<ImageNode>().and_modify(move |mut image| image.color = tint);
}

/// The medallion that marks a stop. A boss's is an empty dais, for the boss to stand on.
pub(super) fn stop_emblem(kind: StopKind, side: f32) -> impl Bundle {
    let path = match kind {
        StopKind::Level => "art/expedition/stop-level.svg",
        StopKind::Hard => "art/expedition/stop-hard.svg",
        StopKind::Shop => "art/expedition/stop-shop.svg",
        StopKind::Shrine => "art/expedition/stop-shrine.svg",
        StopKind::Puzzle => "art/expedition/stop-puzzle.svg",
        StopKind::Boss => "art/expedition/stop-boss.svg",
    };
    carving_within(path, side)
}

pub(super) fn tinted(tint: Color) -> ImageNode {
    ImageNode::default().with_color(tint)
}

#[cfg(test)]
mod tests {
    use zuma_core::level::Theme;

    use super::*;
    use crate::view::art::ArtAssets;

    #[test]
    fn every_world_and_every_stage_has_its_scene() {
        let art = ArtAssets::for_tests();
        let trails = Theme::ALL.map(|world| format!("trail-{}", world.keyword()));
        let others = [CAMP_SCENE, SHOP_SCENE, SHRINE_SCENE, SUMMIT_SCENE].map(str::to_owned);
        for scene in trails.iter().chain(&others) {
            assert_eq!(art.scene(scene).drawing, format!("art/scenes/{scene}.svg"));
        }
    }
}
