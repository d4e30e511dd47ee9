//! [`FluentFile`]: one parsed `.ftl` file, as an asset.

use std::sync::Arc;

use bevy::{asset::LoadContext, prelude::*};
use fluent_bundle::FluentResource;

use crate::assets::TextAsset;

#[derive(Asset, TypePath, Clone)]
pub(super) struct FluentFile(pub Arc<FluentResource>);

impl FluentFile {
    /// # Errors
    /// The first syntax error, with its line.
    pub fn from_text(text: String) -> Result<Self, String> {
        match FluentResource::try_new(text) {
            Ok(resource) => Ok(Self(Arc::new(resource))),
            Err((resource, errors)) => {
                let (source, error) = (resource.source().bytes(), &errors[0]);
                let line = 1 + source.take(error.pos.start).filter(|&byte| byte == b'\n').count();
                Err(format!("line {line}: {error}"))
            }
        }
    }
}

impl TextAsset for FluentFile {
    fn parse(text: String, _: &mut LoadContext) -> Result<Self, BevyError> {
        Ok(Self::from_text(text)?)
    }
}
