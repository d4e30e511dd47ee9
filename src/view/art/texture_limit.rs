//! [`TextureLimit`], the size of the largest texture that the graphics adapter accepts.

use bevy::{prelude::*, render::renderer::RenderDevice};

use super::picture::Picture;

/// A picture's margins do not shrink with its scale, so each retry aims this far below the limit.
const RETRY_MARGIN: f32 = 0.98;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TextureLimit::GUARANTEED)
        .add_systems(PreStartup, read_limit.run_if(resource_exists::<RenderDevice>));
}

/// The longest side of a texture, in texels. Creating a larger one makes wgpu panic.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextureLimit(pub(super) u32);

impl TextureLimit {
    /// What every adapter accepts. It applies in an app that has no renderer.
    pub const GUARANTEED: Self = Self(2048);

    pub fn allows(self, size: UVec2) -> bool {
        size.max_element() <= self.0
    }

    /// Calls `render` with `scale`, and again with a smaller scale if its picture is too large.
    pub fn render_to_fit(self, mut scale: f32, mut render: impl FnMut(f32) -> Picture) -> Picture {
        loop {
            let picture = render(scale);
            if self.allows(picture.size) {
                return picture;
            }
            scale *= RETRY_MARGIN * self.0 as f32 / picture.size.max_element() as f32;
        }
    }
}

fn read_limit(device: Res<RenderDevice>, mut limit: ResMut<TextureLimit>) {
    limit.0 = device.limits().max_texture_dimension_2d;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::outline_style::OutlineStyle;

    #[test]
    fn only_a_picture_that_is_too_large_is_drawn_smaller() {
        let heading = |scale: f32| OutlineStyle::GOLD.render_text("A long heading", 40.0 * scale);
        assert!(TextureLimit(512).render_to_fit(1.0, heading) == heading(1.0));
        let fitted = TextureLimit(512).render_to_fit(4.0, heading);
        assert!((480..=512).contains(&fitted.size.x), "{}", fitted.size);
    }
}
