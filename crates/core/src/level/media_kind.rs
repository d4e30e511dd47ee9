//! The kinds of file that a level can name, and their extensions.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MediaKind {
    Picture,
    Music,
}

impl MediaKind {
    /// In lower case.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["png", "jpg", "jpeg", "svg"],
            Self::Music => &["ogg", "oga", "mp3", "wav"],
        }
    }

    /// The kind that a file name's extension stands for.
    pub fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        [Self::Picture, Self::Music].into_iter().find(|it| it.extensions().contains(&&*extension))
    }
}
