//! One asset loader for every kind of asset that is parsed from a text file.

use std::marker::PhantomData;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

/// An asset that is parsed from a UTF-8 file.
pub(crate) trait TextAsset: Asset + Sized {
    /// When a reload returns an error, the game reports it and keeps the asset that it had.
    fn parse(text: String, context: &mut LoadContext) -> Result<Self, BevyError>;
}

/// Adds an asset type and its loader. Bevy picks the loader by the type of the requested handle.
pub(crate) fn register<A: TextAsset>(app: &mut App) {
    app.init_asset::<A>().register_asset_loader(TextLoader::<A>(PhantomData));
}

#[derive(TypePath)]
struct TextLoader<A>(PhantomData<A>);

impl<A: TextAsset> AssetLoader for TextLoader<A> {
    type Asset = A;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _settings: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<A, BevyError> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        A::parse(String::from_utf8(bytes)?, context)
    }
}
