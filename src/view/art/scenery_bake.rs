//! [`ScenerySpec`] lists everything that one game's pictures depend on, and bakes them: the ground,
//! the covers over the balls, and the sprite atlas. Baking is slow, and is meant for another thread.
//!
//! To bake is to render on the CPU. The ground is the still background, the covers are tunnel roofs
//! and bridge decks, and a draft is a quick bake at a low resolution.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::Setup,
    level::{Level, Theme},
    track::BALL_DIAMETER,
};

use super::{
    art_assets::ArtAssets,
    atlas::{AtlasPicture, AtlasSpec},
    charms::charm_drawing_path,
    draft::draft_scale,
    ground::{AnimalArea, BakeArea, arcade_ground, hall_ground},
    picture::Picture,
    pit_layout::level_pits,
    rig::Rig,
    texture_limit::TextureLimit,
    visible_strips::visible_strips,
};
use crate::{
    app::{BoardLayout, ShownGame, Viewport, canvas::Canvas},
    campaign,
};

#[derive(Clone, PartialEq)]
enum GroundKind {
    /// With the level's [`found_pictures`].
    Arcade(Arc<Level>, [bool; 2]),
    /// The ground of the turn-based game.
    Hall(Theme),
}

#[derive(Clone, PartialEq)]
pub(in crate::view) struct ScenerySpec {
    ground: GroundKind,
    pub area: BakeArea,
    atlas: AtlasSpec,
    limit: TextureLimit,
    /// Whether the field can be panned and zoomed, as in the editor.
    pub has_free_view: bool,
    /// Whether a camera moves over the field, so that texels fall between pixels.
    pub has_moving_camera: bool,
}

pub(in crate::view) struct BakedScenery {
    pub spec: ScenerySpec,
    pub ground: Picture,
    /// The covers, and the strips of them that are not empty. The hall has none.
    pub covers: Option<(Picture, Vec<Rect>)>,
    pub animal_areas: Vec<AnimalArea>,
}

/// Whether the files of a level's own background and foreground were found. Two levels are equal
/// whether or not they were, so a cache must tell their pictures apart by this.
pub(in crate::view) fn found_pictures(level: &Level) -> [bool; 2] {
    let files = [&level.look.background, &level.look.foreground];
    files.map(|file| file.as_ref().is_some_and(|file| file.bytes().is_some()))
}

impl ScenerySpec {
    /// `window` is the whole canvas, of which the game takes `viewport`.
    pub fn new(
        game: &ShownGame,
        viewport: &Viewport,
        window: Canvas,
        art: &ArtAssets,
        limit: TextureLimit,
    ) -> Self {
        let canvas = viewport.canvas(window);
        let (ground, theme, cell_size) = match &game.header.setup {
            Setup::Arcade { level, .. } => (
                GroundKind::Arcade(level.clone(), found_pictures(level)),
                level.theme,
                BALL_DIAMETER.as_units(),
            ),
            Setup::Turns { contest, .. } => {
                let theme = campaign::hall_theme(&game.header);
                (
                    GroundKind::Hall(theme),
                    theme,
                    BoardLayout::cell_width_for(contest.length, canvas),
                )
            }
        };
        let level = game.header.setup.level();
        let (reach, texel_scale) = (viewport.reach(window), viewport.texel_scale(window));
        let area = BakeArea::new(reach, texel_scale, viewport.field_view(game), limit);
        let atlas = AtlasSpec {
            art: art.clone(),
            scale: area.scale,
            cell_size,
            theme,
            shooter: Rig::shooter_of(game),
            boss: level.and_then(|level| Some(level.boss.as_ref()?.kind)),
            charms: game
                .header
                .setup
                .charms()
                .iter()
                .map(|it| charm_drawing_path(it, art))
                .collect(),
            has_pools: level.is_some_and(|level| level.tide.is_some()),
            has_shared_pit: level.is_some_and(|level| level_pits(level).len() < level.tracks.len()),
        };
        Self {
            ground,
            area,
            atlas,
            limit,
            has_free_view: viewport.field_view.is_some(),
            has_moving_camera: viewport.camera.is_some(),
        }
    }

    /// Whether this spec's pictures may be shown until those of `wanted` are baked. They may be of
    /// another size, or of art that has been reloaded since. Only a free view accepts a ground of
    /// another part of the field, which may leave a gap at the window's edge.
    pub fn can_stand_in_for(&self, wanted: &Self) -> bool {
        let has_same_balls = self.atlas.cell_size == wanted.atlas.cell_size;
        let is_in_view = wanted.has_free_view || self.area.view == wanted.area.view;
        self.ground == wanted.ground && is_in_view && (self.area != wanted.area || has_same_balls)
    }

    pub fn has_same_atlas(&self, other: &Self) -> bool {
        self.atlas == other.atlas
    }

    pub fn has_same_art(&self, other: &Self) -> bool {
        self.atlas.art == other.atlas.art
    }

    /// Lowers the resolution to about that of a window of `pixels`, unless that saves little time.
    pub fn into_draft(mut self, pixels: Vec2) -> Self {
        if let Some(scale) = draft_scale(self.area.size, self.area.scale, pixels) {
            (self.area.scale, self.atlas.scale) = (scale, scale);
        }
        self
    }

    pub fn bake_atlas(&self) -> AtlasPicture {
        AtlasPicture::bake(self.atlas.clone(), self.limit)
    }

    /// Bakes the ground and the covers.
    pub fn bake(self) -> BakedScenery {
        let (art, area) = (&self.atlas.art, self.area);
        let (ground, covers, animal_areas) = match &self.ground {
            GroundKind::Arcade(level, _) => {
                let pictures = arcade_ground(art, level, area);
                let strips = visible_strips(&pictures.covers);
                (pictures.ground, Some((pictures.covers, strips)), pictures.animal_areas)
            }
            GroundKind::Hall(theme) => (hall_ground(art, *theme, area), None, Vec::new()),
        };
        BakedScenery { spec: self, ground, covers, animal_areas }
    }
}

#[cfg(test)]
mod tests {
    use zuma_core::game::{GameMode, LevelId};

    use super::*;
    use crate::app::{Audience, FieldView, MovingCamera, canvas::SCREEN_SIZE};

    /// The octopus's level has the most in its atlas: a boss of two rigs, and pools.
    const OCTOPUS: GameMode = GameMode::Level(LevelId { world: 4, index: 9 });
    const PUZZLE: GameMode = GameMode::Puzzle(0);

    fn spec(mode: GameMode, canvas: Canvas, viewport: Viewport, limit: u32) -> ScenerySpec {
        let game = ShownGame::new(campaign::header(mode).unwrap(), Audience::Player);
        ScenerySpec::new(&game, &viewport, canvas, &ArtAssets::for_tests(), TextureLimit(limit))
    }

    fn zoomed(zoom: f32) -> Viewport {
        Viewport { field_view: Some(FieldView { zoom, ..FieldView::WHOLE }), ..default() }
    }

    /// With a video's camera, which can reach the whole screen.
    fn filmed() -> Viewport {
        let frame = Rect::from_corners(Vec2::ZERO, SCREEN_SIZE);
        let camera = MovingCamera {
            frame,
            uncovered: frame,
            reach: SCREEN_SIZE,
            sharp_zoom: 1.0,
            footer: 0.0,
        };
        Viewport { camera: Some(camera), ..default() }
    }

    #[test]
    fn no_texture_exceeds_the_adapters_limit_and_no_sprite_is_lost() {
        const LIMIT: u32 = 512;
        let (window, upright) =
            (Canvas::whole(uvec2(3840, 2160), 1.0), Canvas::close_up(uvec2(300, 500)));
        for (mode, canvas, viewport) in [
            (OCTOPUS, window, zoomed(4.0)),
            (OCTOPUS, upright, filmed()),
            (PUZZLE, window, default()),
        ] {
            let large = spec(mode, canvas, viewport, LIMIT);
            let (atlas, BakedScenery { ground, covers, .. }) = (large.bake_atlas(), large.bake());
            assert_eq!(ground.size.max_element(), LIMIT);
            assert!(covers.is_none_or(|(covers, _)| covers.size == ground.size));
            assert!(atlas.picture.size.max_element() <= LIMIT, "{}", atlas.picture.size);

            let tiny = spec(mode, Canvas::whole(uvec2(16, 9), 1.0), default(), 2048).bake_atlas();
            assert_eq!(atlas.rects.len(), tiny.rects.len());
        }
    }

    #[test]
    fn scenery_is_baked_for_a_window_of_any_size() {
        // The editor zooms out this far to fit a field into such a window.
        let editor = zoomed(0.0005);
        for size in [uvec2(1, 1), uvec2(300, 1), uvec2(1, 300)] {
            for (mode, viewport) in [(OCTOPUS, default()), (OCTOPUS, editor), (PUZZLE, default())] {
                let spec = spec(mode, Canvas::whole(size, 1.0), viewport, 2048);
                let (atlas, baked) = (spec.bake_atlas(), spec.bake());
                assert_eq!(baked.ground.size, size);
                assert!(atlas.rects.values().all(|rect| !rect.is_empty()));
            }
        }
    }
}
